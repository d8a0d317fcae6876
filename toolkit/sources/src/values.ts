/** Reading data that nothing has validated: what has the wrong type counts as absent. */
import { groupOf, type Path } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";

export function textAt(root: unknown, ...path: Path): string | undefined {
  const value = valueAt(root, path);
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function listAt(root: unknown, ...path: Path): readonly unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

export function textsAt(root: unknown, ...path: Path): string[] {
  return listAt(root, ...path).filter((item) => typeof item === "string");
}

export function fieldsAt(root: unknown, ...path: Path): Fields {
  const value = valueAt(root, path);
  return isObject(value) ? value : {};
}

export function nameOf(object: unknown): string {
  return textAt(object, "metadata", "name") ?? "";
}

export function isOfKind(object: unknown, group: string, kind: string): boolean {
  return textAt(object, "kind") === kind && groupOf(textAt(object, "apiVersion") ?? "") === group;
}

/** A copy in which `change` has been applied to every scalar. */
export function mapScalars(value: unknown, change: (scalar: unknown, path: Path) => unknown, path: Path = []): unknown {
  if (Array.isArray(value)) return value.map((item, index) => mapScalars(item, change, [...path, index]));
  if (!isObject(value)) return change(value, path);
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, mapScalars(one, change, [...path, key])]));
}

export function* scalarsOf(value: unknown, path: Path = []): Generator<[scalar: unknown, path: Path]> {
  if (Array.isArray(value)) for (const [index, item] of value.entries()) yield* scalarsOf(item, [...path, index]);
  else if (isObject(value)) for (const [key, one] of Object.entries(value)) yield* scalarsOf(one, [...path, key]);
  else yield [value, path];
}

/** What `compute` gave for this key the first time. */
export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!known.has(key)) known.set(key, compute());
  return known.get(key) as Value;
}
