import { quote } from "../issue.js";

/** Which suffixes a quantity prints with: `k` and `M`, `Ki` and `Mi`, or `e3` and `e6`. */
export type QuantityFormat = "decimal" | "binary" | "exponent";

/** An exact amount. Like the server, it counts in billionths and rounds anything finer away from zero. */
export interface Quantity {
  readonly nanos: bigint;
  readonly format: QuantityFormat;
}

export type QuantityLike = string | number | Quantity;

// Without the lookahead, a long run of spaces would be split between the two ends in every possible way.
const syntax = /^ *(?! )([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|[eE]([+-]?\d{1,18})|([numkMGTPE]?)) *$/;
const decimalSuffixes = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const binarySuffixes = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const billion = 1_000_000_000n;
const largestBinary = 9_223_372_036_854_775_807_000_000_000n;
// Bounds the size of a bigint; larger exponents count as this one.
const largestExponent = 4096;

const one: Quantity = { nanos: billion, format: "decimal" };
const milli: Quantity = { nanos: 1_000_000n, format: "decimal" };
const mebi: Quantity = { nanos: 1_048_576_000_000_000n, format: "binary" };
const gibi: Quantity = { nanos: 1_073_741_824_000_000_000n, format: "binary" };

/** Most quantities are a few digits and a common suffix, which need no pattern. Gives that suffix's unit. */
function simpleUnit(text: string): Quantity | undefined {
  let digits = 0;
  while (digits < text.length && digits < 6 && text.charCodeAt(digits) >= 48 && text.charCodeAt(digits) <= 57) digits++;
  const suffixLength = text.length - digits;
  if (digits === 0 || suffixLength > 2) return undefined;
  if (suffixLength === 0) return one;
  const letter = text[digits];
  if (suffixLength === 1) return letter === "m" ? milli : undefined;
  if (text[digits + 1] !== "i") return undefined;
  return letter === "M" ? mebi : letter === "G" ? gibi : undefined;
}

function readSimple(text: string): Quantity | undefined {
  const unit = simpleUnit(text);
  if (!unit) return undefined;
  const end = text.length - (unit === one ? 0 : unit === milli ? 1 : 2);
  let amount = 0;
  for (let index = 0; index < end; index++) amount = amount * 10 + text.charCodeAt(index) - 48;
  return { nanos: BigInt(amount) * unit.nanos, format: unit.format };
}

function read(text: string): Quantity | undefined {
  const match = syntax.exec(text);
  if (!match || text.trim() === "") return undefined;
  const [, sign, whole = "", fraction = "", binary, exponent, decimal = ""] = match;
  const power = exponent ? Number(exponent) : binary ? 0 : 3 * decimalSuffixes.indexOf(decimal) - 9;
  // The server reads a bare suffix as zero, unless the suffix is too large or small for its integer arithmetic.
  if (whole + fraction === "" && (binary === "P" || binary === "E" || power < -9)) return undefined;

  let digits = BigInt(whole + fraction);
  if (binary) digits *= 1024n ** BigInt(binarySuffixes.indexOf(`${binary}i`));
  const shift = Math.max(-largestExponent, Math.min(largestExponent, power)) + 9 - fraction.length;
  let nanos = shift >= 0 ? digits * 10n ** BigInt(shift) : divideUp(digits, 10n ** BigInt(-shift));
  if (binary && nanos > largestBinary) nanos = largestBinary;
  const format = binary ? "binary" : exponent ? "exponent" : "decimal";
  return { nanos: sign === "-" ? -nanos : nanos, format };
}

function divideUp(amount: bigint, unit: bigint): bigint {
  return amount < 0n ? -divideUp(-amount, unit) : (amount + unit - 1n) / unit;
}

function tryParse(value: string | number): Quantity | undefined {
  const text = typeof value === "string" ? value : String(value);
  return readSimple(text) ?? read(text);
}

/** Whether a value is a quantity, such as `"500m"`, `"1Gi"` or `2`. */
export function isQuantity(value: unknown): value is string | number {
  if (typeof value === "string" && simpleUnit(value)) return true;
  return (typeof value === "string" || typeof value === "number") && tryParse(value) !== undefined;
}

/** Reads `250m`, `1.5Gi`, `1e3` or a number. Throws a `RangeError` for anything else. */
export function parseQuantity(value: QuantityLike): Quantity {
  const quantity = typeof value === "object" ? value : tryParse(value);
  if (!quantity) throw new RangeError(`${quote(String(value))} is not a quantity such as 250m, 2 or 1.5Gi`);
  return quantity;
}

/** Compares by amount, for sorting: `"1"` and `"1000m"` give 0. */
export function compareQuantities(a: QuantityLike, b: QuantityLike): -1 | 0 | 1 {
  const left = parseQuantity(a).nanos;
  const right = parseQuantity(b).nanos;
  return left < right ? -1 : left > right ? 1 : 0;
}

/** The sum, in the format of the first term that is not zero. */
export function addQuantities(...terms: QuantityLike[]): Quantity {
  const quantities = terms.map(parseQuantity);
  return {
    nanos: quantities.reduce((sum, term) => sum + term.nanos, 0n),
    format: quantities.find((term) => term.nanos !== 0n)?.format ?? "decimal",
  };
}

/** `a` less `b`, which may be negative. */
export function subtractQuantities(a: QuantityLike, b: QuantityLike): Quantity {
  const { nanos, format } = parseQuantity(b);
  return addQuantities(a, { nanos: -nanos, format });
}

/** Rounds away from zero to a multiple of `step`, such as `1m`. */
export function roundQuantityUp(value: QuantityLike, step: QuantityLike): Quantity {
  const { nanos, format } = parseQuantity(value);
  const unit = parseQuantity(step).nanos;
  if (unit <= 0n) throw new RangeError("a quantity is rounded to a step above zero");
  return { nanos: divideUp(nanos, unit) * unit, format };
}

/** Prints a whole number with the largest suffix that loses nothing: `1.5Gi` gives `1536Mi`, `0.5` gives `500m`. */
export function formatQuantity(value: QuantityLike): string {
  const { nanos, format } = parseQuantity(value);
  if (nanos === 0n) return "0";
  const whole = nanos / billion;
  if (format === "binary" && nanos % billion === 0n && (whole >= 1024n || whole <= -1024n)) {
    const [amount, steps] = reduce(whole, 1024n, binarySuffixes.length - 1);
    return `${amount}${binarySuffixes[steps]}`;
  }
  if (format === "exponent") {
    const [amount, steps] = reduce(nanos, 1000n, Infinity);
    return steps === 3 ? String(amount) : `${amount}e${3 * steps - 9}`;
  }
  const [amount, steps] = reduce(nanos, 1000n, decimalSuffixes.length - 1);
  return `${amount}${decimalSuffixes[steps]}`;
}

/** A quantity as the server writes it back. It keeps text that looks canonical at a glance, such as `+1` or `1E3`. */
export function storedQuantity(value: string | number): string {
  const text = String(value).trim();
  const [, , whole = "", fraction = "", binary, exponent, decimal = ""] = syntax.exec(text) ?? [];
  const digits = (whole.replace(/^0+/, "") || "0") + fraction;
  const power = (exponent ? Number(exponent) : 3 * decimalSuffixes.indexOf(decimal) - 9) - fraction.length;
  const isKept = binary
    ? fraction === "" && digits.length <= 14 - 3 * binarySuffixes.indexOf(`${binary}i`) && Number(digits) % 8 !== 0
    : digits.length <= 18 && power >= -9 && power % 3 === 0 && !digits.startsWith("0") && !digits.endsWith("000");
  return isKept ? text : formatQuantity(value);
}

function reduce(start: bigint, base: bigint, mostSteps: number): [amount: bigint, steps: number] {
  let [amount, steps] = [start, 0];
  for (; steps < mostSteps && amount % base === 0n; steps++) amount /= base;
  return [amount, steps];
}
