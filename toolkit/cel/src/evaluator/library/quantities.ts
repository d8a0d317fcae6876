import { isQuantity, parseQuantity, quote } from "@kubewright/core-utils";
import { carry, fail, type Library, textOf, unload, type Value } from "../values.js";

const BILLION = 1_000_000_000n;

const isStrictQuantity = (text: string) => text === text.trim() && isQuantity(text);

/**
 * Whether `asInteger` works. The server goes by how a quantity is written, not by its value:
 * `1k` and `1.5k` are integers, while `1000m`, `1.0` and `1.5Gi` are not.
 */
function isWrittenWhole(text: string): boolean {
  const [, whole = "", fraction = "", suffix = ""] = /^[+-]?0*(\d*)\.?(\d*)(.*)$/.exec(text) ?? [];
  const digits = Math.max(whole.length, 1) + fraction.length;
  if (suffix.endsWith("i")) return fraction === "" && digits + 3 * ("KMGTPE".indexOf(suffix.charAt(0)) + 1) <= 14;
  const power =
    suffix.length > 1 ? Number(suffix.slice(1)) : 3 * (["n", "u", "m", "", ..."kMGTPE"].indexOf(suffix) - 3);
  return digits <= 18 && power >= fraction.length;
}

function quantity(nanos: bigint, isWhole: boolean): Value {
  return carry("Quantity", { nanos, isWhole: isWhole && BigInt.asIntN(64, nanos / BILLION) === nanos / BILLION });
}

function add(left: Value, right: Value, sign: bigint): Value {
  const first = unload("Quantity", left);
  const second = typeof right === "bigint" ? { nanos: right * BILLION, isWhole: true } : unload("Quantity", right);
  const isWhole = second.nanos === 0n ? first.isWhole : second.isWhole && (first.isWhole || first.nanos === 0n);
  return quantity(first.nanos + sign * second.nanos, isWhole);
}

export function compareQuantities(left: Value, right: Value): number {
  return Math.sign(Number(unload("Quantity", left).nanos - unload("Quantity", right).nanos));
}

export const quantities: Library = {
  quantity(value) {
    const text = textOf(value);
    if (!isStrictQuantity(text)) fail(`${quote(text)} is not a quantity`);
    return quantity(parseQuantity(text).nanos, isWrittenWhole(text));
  },
  isQuantity: (text) => isStrictQuantity(textOf(text)),
  sign: (value) => BigInt(compareQuantities(value, quantity(0n, true))),
  isInteger: (value) => unload("Quantity", value).isWhole,
  asInteger(value) {
    const { nanos, isWhole } = unload("Quantity", value);
    return isWhole ? nanos / BILLION : fail("the quantity is not an integer");
  },
  asApproximateFloat: (value) => Number(`${unload("Quantity", value).nanos}e-9`),
  add: (left, right) => add(left, right, 1n),
  sub: (left, right) => add(left, right, -1n),
};
