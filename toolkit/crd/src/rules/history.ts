/** Pairs the values of an update with those that they replace. */
import { fingerprint } from "@kubewright/cel/shared/formats";
import { isObject } from "@kubewright/core-utils/rules";
import { itemKey } from "../json.js";
import { childOf, type Schema } from "../schema.js";

export function previousField(previous: unknown, key: string): unknown {
  return isObject(previous) ? previous[key] : undefined;
}

/** Finds an item's earlier self. Only the items of a list of type `map` have one. */
export function previousItems(schema: Schema, previous: unknown): (item: unknown) => unknown {
  if (schema["x-kubernetes-list-type"] !== "map" || !Array.isArray(previous)) return () => undefined;
  const keys = schema["x-kubernetes-list-map-keys"] ?? [];
  const byKey = new Map(previous.toReversed().map((item) => [itemKey(item, keys), item]));
  return (item) => byKey.get(itemKey(item, keys));
}

/**
 * Whether an update leaves a value as it was. The server then lets its faults stand, so that a stricter schema does
 * not lock existing objects. An object with a field that has no schema always counts as changed.
 */
export function isUnchanged(schema: Schema, value: unknown, previous: unknown): boolean {
  if (previous === undefined) return false;
  if (isObject(value) && isObject(previous)) {
    const keys = new Set([...Object.keys(value), ...Object.keys(previous)]);
    return [...keys].every((key) => {
      const child = childOf(schema, key);
      return (value[key] ?? previous[key]) === undefined || (child && isUnchanged(child, value[key], previous[key]));
    });
  }
  if (schema["x-kubernetes-list-type"] === "map" && Array.isArray(value) && Array.isArray(previous)) {
    const before = previousItems(schema, previous);
    return (
      value.length === previous.length && value.every((item) => isUnchanged(schema.items ?? {}, item, before(item)))
    );
  }
  return fingerprint(value) === fingerprint(previous);
}

export const LEFT_STANDING = "; the server allows it only because the update leaves it unchanged";
