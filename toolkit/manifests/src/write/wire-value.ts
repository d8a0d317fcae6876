import { limits } from "../limits.js";

/** A value ready to be written. Maps keep the order of their keys, which plain objects do not for numeric ones. */
export type WireValue = string | number | bigint | boolean | null | WireValue[] | Map<string, WireValue>;

const FIRST_KEYS = ["apiVersion", "kind", "metadata"];

/** Applies JSON's rules (`toJSON`, no `undefined`), and throws a TypeError where JSON would lose or change a value. */
export function toWireValue(root: unknown): WireValue {
  const ancestors = new Set<object>();
  const path: (string | number)[] = [];

  function refuse(reason: string): never {
    throw new TypeError(`Cannot write ${path.length > 0 ? path.slice(0, 20).join(".") : "the object"}: ${reason}`);
  }

  function child(step: string | number, value: unknown): WireValue {
    path.push(step);
    const converted = convert(value);
    path.pop();
    return converted;
  }

  function convert(input: unknown): WireValue {
    const value = hasToJson(input) ? input.toJSON() : input;
    if (value === null || value === undefined) return null;
    if (typeof value === "number") return Number.isFinite(value) ? value : refuse("JSON has no infinity and no NaN");
    if (typeof value === "string" || typeof value === "boolean" || typeof value === "bigint") return value;
    if (typeof value !== "object") refuse(`a ${typeof value} is not data`);
    if (ancestors.has(value)) refuse("it contains itself");
    if (ancestors.size >= limits.depth) refuse(`it is nested deeper than the limit of ${limits.depth} levels`);
    ancestors.add(value);
    const converted = Array.isArray(value) ? Array.from(value, (item, index) => child(index, item)) : convertMap(value);
    ancestors.delete(value);
    return converted;
  }

  function convertMap(value: object): WireValue {
    if (Object.prototype.toString.call(value) !== "[object Object]") refuse("it is not a plain object or an array");
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    if (path.length === 0 || ("apiVersion" in value && "kind" in value)) {
      const rank = (key: string) => (FIRST_KEYS.includes(key) ? FIRST_KEYS.indexOf(key) : FIRST_KEYS.length);
      entries.sort(([a], [b]) => rank(a) - rank(b));
    }
    return new Map(entries.map(([key, item]) => [key, child(key, item)]));
  }

  return convert(root);
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof value === "object" && value !== null && "toJSON" in value && typeof value.toJSON === "function";
}
