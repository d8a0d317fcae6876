import { isObject, valueAt as unknownAt } from "@kubewright/core-utils/rules";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}
export type Path = readonly (string | number)[];

export function childrenOf(value: Json | undefined): [key: string | number, child: Json][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isObject(value) ? Object.entries(value) : [];
}

/** What is inside JSON is JSON. */
export const valueAt = unknownAt as (root: Json | undefined, path: Path) => Json | undefined;

/** The items of the list at a path, or none if anything else is there. */
export function itemsAt(root: Json | undefined, path: Path): Json[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** A copy with the value at a path replaced, or removed if `undefined`. Missing parents are added. */
export function withValue(root: JsonObject, path: Path, value: Json | undefined): JsonObject {
  return replace(root, path, value) as JsonObject;
}

function replace(parent: Json | undefined, [key, ...rest]: Path, value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  const old = valueAt(parent, [key]);
  if (old === undefined && value === undefined) return parent;
  const child = replace(old, rest, value);
  if (typeof key === "number") {
    return itemsAt(parent, []).toSpliced(key, 1, ...(child === undefined ? [] : [child]));
  }
  const copy: JsonObject = { ...(isObject(parent) && parent), [key]: child ?? null };
  if (child === undefined) delete copy[key];
  return copy;
}

/** Every value within a value, itself first. */
export function* descendants(value: Json, path: Path = []): Generator<[Path, Json]> {
  yield [path, value];
  for (const [key, child] of childrenOf(value)) yield* descendants(child, [...path, key]);
}

export function formatPath(path: Path): string {
  const steps = path.map((key) => (typeof key === "string" && /^[A-Za-z][\w-]*$/.test(key) ? `.${key}` : `[${key}]`));
  return steps.join("").replace(/^\./, "");
}
