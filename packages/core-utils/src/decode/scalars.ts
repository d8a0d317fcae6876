import { encodeBase64, isBase64 } from "../formats/bytes.js";
import { isQuantity } from "../formats/quantity.js";
import { isMicroTime, isTime } from "../formats/time.js";
import type { Field, ScalarType } from "../shape.js";

export type Scalar = string | number | boolean;
export type SimpleType = Exclude<ScalarType, "json">;

function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

function isInt64(value: unknown): value is number | bigint {
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value;
  return Number.isInteger(value) && Math.abs(value as number) < 2 ** 63;
}

function isByteList(value: unknown): value is (number | null)[] {
  return Array.isArray(value) && value.every((byte) => byte === null || (isInt32(byte) && byte >= 0 && byte < 256));
}

/** The decoded form of `value`, or undefined when the server could not read it as `type`. */
export function readScalar(type: SimpleType, value: unknown): Scalar | undefined {
  switch (type) {
    case "string":
      return typeof value === "string" ? value : undefined;
    case "boolean":
      return typeof value === "boolean" ? value : undefined;
    case "int32":
      return isInt32(value) ? value : undefined;
    case "int64":
      return isInt64(value) ? Number(value) : undefined;
    case "number":
      return Number.isFinite(value) || typeof value === "bigint" ? Number(value) : undefined;
    case "intOrString":
      return typeof value === "string" || isInt32(value) ? value : undefined;
    case "quantity":
      return isQuantity(value) || typeof value === "bigint" ? String(value) : undefined;
    case "time":
      return typeof value === "string" && isTime(value) ? value : undefined;
    case "microTime":
      return typeof value === "string" && isMicroTime(value) ? value : undefined;
    case "bytes":
      if (isByteList(value)) return encodeBase64(Uint8Array.from(value, Number));
      return typeof value === "string" && isBase64(value) ? value : undefined;
  }
}

/** Completes "must be …". */
export const wantedScalars: Readonly<Record<SimpleType, string>> = {
  string: "a string",
  boolean: "true or false",
  int32: "a whole number between -2147483648 and 2147483647",
  int64: "a whole number that fits in 64 bits",
  number: "a number",
  intOrString: "a string or a whole number that fits in 32 bits",
  quantity: "a quantity such as 250m, 2 or 1.5Gi",
  time: "a time such as 2030-01-31T12:00:00Z",
  microTime: "a time with six digits after the seconds, such as 2030-01-31T12:00:00.000000Z",
  bytes: "base64 text",
};

/** What the server makes of a null in a list or map, and of an absent field that it always writes. */
export const zeroScalars: Readonly<Partial<Record<ScalarType, Scalar>>> = {
  string: "",
  boolean: false,
  int32: 0,
  int64: 0,
  number: 0,
  intOrString: 0,
  quantity: "0",
  bytes: "",
};

/** The scalar that the server takes for "not set" in this field, if there is one. */
export function unsetScalar({ zero, shape }: Field): Scalar | undefined {
  return zero && shape.type !== "quantity" ? zeroScalars[shape.type as ScalarType] : undefined;
}
