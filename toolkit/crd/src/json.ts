export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether the server holds a number as a 64-bit integer. It holds all others as floats. */
export function isInt64(value: unknown): value is number | bigint {
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value;
  return Number.isInteger(value) && Math.abs(value as number) < 2 ** 63;
}

/** Text that is the same for two JSON values exactly when they are equal. */
export function fingerprint(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(fingerprint).join()}]`;
  if (!isObject(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${fingerprint(value[key])}`).join()}}`;
}

/** What tells an item of a list of type `map` from the others. */
export function itemKey(item: unknown, keys: readonly string[]): string {
  return fingerprint(keys.map((key) => (isObject(item) ? item[key] : undefined)));
}

export function holdsFields(value: unknown): boolean {
  return Array.isArray(value) ? value.some(holdsFields) : isObject(value) && Object.keys(value).length > 0;
}
