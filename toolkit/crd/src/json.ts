import { fingerprint } from "@kubewright/cel/shared/formats";
import { isObject } from "@kubewright/core-utils/rules";

/** Whether the server holds a number as a 64-bit integer. It holds all others as floats. */
export function isInt64(value: unknown): value is number | bigint {
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value;
  return Number.isInteger(value) && Math.abs(value as number) < 2 ** 63;
}

/** What tells an item of a list of type `map` from the others. */
export function itemKey(item: unknown, keys: readonly string[]): string {
  return fingerprint(keys.map((key) => (isObject(item) ? item[key] : undefined)));
}

export function holdsFields(value: unknown): boolean {
  return Array.isArray(value) ? value.some(holdsFields) : isObject(value) && Object.keys(value).length > 0;
}
