/** Standard operators and functions that have to know Kubernetes' values. Returning undefined leaves a call to the evaluator. */
import { CelScalar, isCelList, mapType, objectType } from "@bufbuild/cel";
import { formatIP, quote } from "@kubewright/core-utils";
import { parseGoBool } from "../../formats/bool.js";
import { parseGoDuration } from "../../formats/duration.js";
import { parseGoFloat } from "../../formats/float.js";
import { parseTimestamp } from "../../formats/time.js";
import { equal, identify } from "../equality.js";
import { callStandard } from "../standard.js";
import {
  cargoOf,
  duration,
  entriesOf,
  fail,
  identityOf,
  integerOf,
  itemsOf,
  type Library,
  listOf,
  optional,
  timestamp,
  type Value,
  wrongType,
} from "../values.js";

/** An item, entry or field; undefined when there is none. */
export function lookUp(holder: Value, key: Value): Value | undefined {
  const cargo = cargoOf(holder);
  if (cargo?.type === "object") return typeof key === "string" ? cargo.content.field(key) : undefined;
  if (cargo?.type === "optional") return cargo.content === undefined ? undefined : lookUp(cargo.content, key);
  if (!isCelList(holder)) return entriesOf(holder)?.get(key);
  return itemsOf(holder)[Number(integerOf(key))];
}

export function select(holder: Value, key: Value): Value {
  const found = lookUp(holder, key);
  if (cargoOf(holder)?.type === "optional") return optional(found);
  if (found !== undefined) return found;
  return fail(typeof key === "string" ? `${quote(key)} is not set` : "there is no such item");
}

/** `+` makes a union of sets, and on lists of type `map` replaces the items that have the same keys. */
function concatenate(left: Value, right: Value): Value {
  const identity = identityOf(left);
  if (!identity) return listOf([...itemsOf(left), ...itemsOf(right)]);
  const items = [...itemsOf(left)];
  const positions = new Map(items.map((item, index) => [identity(item), index]));
  const isSet = identity === identify;
  for (const item of itemsOf(right)) {
    const position = positions.get(identity(item)) ?? items.length;
    items[position] = item;
    if (isSet) positions.set(identity(item), position);
  }
  return listOf(items, identity);
}

const CARRIED_TYPE_NAMES: Readonly<Record<string, string>> = {
  optional: "optional_type",
  IP: "net.IP",
  CIDR: "net.CIDR",
};

function typeOf(value: Value): Value | undefined {
  const type = cargoOf(value)?.type;
  if (type === "object") return mapType(CelScalar.STRING, CelScalar.DYN);
  return type && objectType(CARRIED_TYPE_NAMES[type] ?? type);
}

/** Go switches to an exponent at other sizes than JavaScript does, and gives it two digits. */
function formatDouble(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
  const [digits, exponent = ""] = value.toExponential().split("e");
  if (Number(exponent) >= -4 && Number(exponent) < 6) return String(value);
  return `${digits}e${exponent.charAt(0)}${exponent.slice(1).padStart(2, "0")}`;
}

function toText(value: Value): Value | undefined {
  if (typeof value === "number") return formatDouble(value);
  const cargo = cargoOf(value);
  if (cargo?.type === "IP") return formatIP(cargo.content);
  if (cargo?.type === "CIDR") return `${formatIP(cargo.content.ip)}/${cargo.content.prefixLength}`;
  const text = callStandard("string", [value]);
  const isTime = typeof value === "object" && !(value instanceof Uint8Array);
  // The evaluator pads fractions of a second to 3, 6 or 9 digits.
  return isTime ? String(text).replace(/(\.\d*[1-9])0+(?=[sZ]$)/, "$1") : text;
}

function nanosecondsOf(value: Value): bigint | undefined {
  const message = typeof value === "object" && value !== null && "message" in value ? value.message : undefined;
  if (message?.$typeName !== "google.protobuf.Duration") return undefined;
  const { seconds, nanos } = message as unknown as { seconds: bigint; nanos: number };
  return seconds * 1_000_000_000n + BigInt(nanos);
}

const notANumber = (text: string) => fail(`${quote(text)} is not a number of that type`);

/** JavaScript reads more as a number than Go does, such as `""`, `" 1"` and `"0b1"`. */
function requireSyntax(value: Value, syntax: RegExp): undefined {
  if (typeof value === "string" && !syntax.test(value)) notANumber(value);
}

export const core: Library = {
  "_==_": equal,
  "_!=_": (left, right) => !equal(left, right),
  "_[_]": select,
  "_[?_]": (holder, key) => optional(lookUp(holder, key)),
  "_+_": (left, right) => (isCelList(left) ? concatenate(left, right) : undefined),
  "@in": (item, holder) =>
    isCelList(holder)
      ? itemsOf(holder).some((other) => equal(item, other))
      : (entriesOf(holder) ?? wrongType()).get(item) !== undefined,
  size: (value) => (cargoOf(value) ? BigInt((entriesOf(value) ?? wrongType()).size) : undefined),
  type: typeOf,
  string: toText,
  int: (value) => requireSyntax(value, /^[+-]?\d+$/) ?? nanosecondsOf(value),
  uint: (value) => requireSyntax(value, /^\d+$/),
  double: (value) => (typeof value === "string" ? (parseGoFloat(value) ?? notANumber(value)) : undefined),
  bool: (value) => (typeof value === "string" ? parseGoBool(value) : undefined),
  duration: (value) =>
    typeof value === "string"
      ? duration(parseGoDuration(value) ?? fail(`${quote(value)} is not a duration`))
      : duration(nanosecondsOf(value) ?? wrongType()),
  timestamp(value) {
    if (typeof value === "bigint") return timestamp({ seconds: value, nanos: 0 });
    return typeof value === "string"
      ? timestamp(parseTimestamp(value) ?? fail(`${quote(value)} is not a time`))
      : undefined;
  },
  getMilliseconds(value) {
    const nanoseconds = nanosecondsOf(value);
    return nanoseconds === undefined ? undefined : nanoseconds / 1_000_000n;
  },
};
