/**
 * The server reads an annotation's JSON more loosely than an object's: keys match in any letter case, unknown keys are
 * passed over, and one value of the wrong type makes it ignore the whole annotation.
 */
import { formatQuantity, isQuantity } from "@kubewright/core-utils";

/** Reads a JSON value that is not null, or throws. */
export type Reader<Value> = (json: unknown) => Value;

function scalar<Value>(fits: (json: unknown) => json is Value): Reader<Value> {
  return (json) => {
    if (!fits(json)) throw new TypeError("a value has the wrong type");
    return json;
  };
}

const anyList = scalar((json): json is unknown[] => Array.isArray(json));
const anyObject = scalar((json): json is object => typeof json === "object" && !Array.isArray(json));

export const text: Reader<string> = scalar((json) => typeof json === "string");
export const int32: Reader<number> = scalar((json): json is number => typeof json === "number" && (json | 0) === json);
export const quantity: Reader<string> = (json) => formatQuantity(scalar(isQuantity)(json));

export function list<Item>(item: Reader<Item>, empty: unknown): Reader<Item[]> {
  return (json) => anyList(json).map((member) => item(member ?? empty));
}

export const textMap: Reader<Record<string, string>> = (json) => {
  const entries = Object.entries(anyObject(json)).map(([key, value]) => [key, text(value ?? "")] as const);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
};

/** The result has its keys in the order of `readers`. A field in `zeros` is there even when the JSON lacks it. */
export function struct<Value extends object>(
  readers: { [Key in keyof Value]: Reader<Value[Key]> },
  zeros: NoInfer<{ [Key in keyof Value]?: unknown }> = {},
): Reader<Partial<Value>> {
  return (json) => {
    const given = new Map(Object.entries(anyObject(json)).map(([key, value]) => [key.toLowerCase(), value]));
    const result: Partial<Value> = {};
    for (const key in readers) {
      const value = given.get(key.toLowerCase()) ?? zeros[key];
      if (value !== undefined) result[key] = readers[key](value);
    }
    return result;
  };
}

/** Undefined when the annotation is absent or the server would ignore it. */
export function readAnnotation<Value>(annotation: string | undefined, reader: Reader<Value>): Value | undefined {
  try {
    return annotation === undefined ? undefined : reader(JSON.parse(annotation));
  } catch {
    return undefined;
  }
}
