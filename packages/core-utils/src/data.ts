export type Fields = Record<string, unknown>;

// Several copies of this package may be installed, so a mark that they share tells a map from a struct.
const mapMark = /* @__PURE__ */ Symbol.for("kubewright.map");

// Decoded objects inherit no names, so `constructor` and `__proto__` are keys like any other.
// Instances of a class stay fast, which those of `Object.create(null)` do not.
function bareClass(mark: boolean): new () => Fields {
  const bare = class {};
  Object.setPrototypeOf(bare.prototype, null);
  Reflect.deleteProperty(bare.prototype, "constructor");
  Object.defineProperty(bare.prototype, mapMark, { value: mark });
  return bare as new () => Fields;
}

export const DecodedStruct: new () => Fields = /* @__PURE__ */ bareClass(false);
export const DecodedMap: new () => Fields = /* @__PURE__ */ bareClass(true);

/** Whether version 1.0.0 decoded the value. Its two classes have no mark, and look alike. */
function isUnmarked(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype !== null && !(mapMark in prototype) && !("constructor" in prototype);
}

/** Marks the class of a decoded struct, if version 1.0.0 made it. What then remains unmarked is a map. */
export function markStruct(value: unknown): void {
  if (isObject(value) && isUnmarked(value))
    Object.defineProperty(Object.getPrototypeOf(value), mapMark, { value: false });
}

function isMap(value: object): boolean {
  return (value as { [mapMark]?: boolean })[mapMark] ?? isUnmarked(value);
}

/** Whether a value is an object with fields, and so neither null nor a list. */
export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** True for an absent value, `""`, and a list or map with nothing in it. A struct that is present is not empty. */
export function isEmpty(value: unknown): boolean {
  if (typeof value !== "object") return value === undefined || value === "";
  if (Array.isArray(value)) return value.length === 0;
  if (value === null || !isMap(value)) return value === null;
  for (const _ in value) return false;
  return true;
}

/** Equality of decoded values as the server sees it: an empty list or map equals an absent one. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a === undefined || b === undefined) return typeof (a ?? b) === "object" && isEmpty(a ?? b);
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  // In a map, unlike a struct, an entry that is empty still counts.
  if (isMap(a) && !haveSameKeys(a, b)) return false;
  for (const key in a) if (!sameValue(a[key], ownValue(b, key))) return false;
  for (const key in b) if (!Object.hasOwn(a, key) && !sameValue(undefined, b[key])) return false;
  return true;
}

function haveSameKeys(a: object, b: object): boolean {
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key));
}

export function ownValue(object: object, key: string | number): unknown {
  return Object.hasOwn(object, key) ? (object as Fields)[key] : undefined;
}

/** The value at a path such as `["spec", "ports", 0]`, or undefined if any step is missing. */
export function valueAt(root: unknown, path: readonly (string | number)[]): unknown {
  let value = root;
  for (const key of path) value = typeof value === "object" && value !== null ? ownValue(value, key) : undefined;
  return value;
}

/** A deep copy of a decoded value, for a default that takes over another field's content. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isObject(value)) return value;
  // A decoded value keeps its class, by which the copy of this package that made it knows a map.
  const isDecoded = mapMark in value || isUnmarked(value);
  const copy: Fields = isDecoded ? Object.create(Object.getPrototypeOf(value)) : new DecodedStruct();
  for (const key in value as Fields) copy[key] = copyOf((value as Fields)[key]);
  return copy as T;
}
