/** Ratcheting: an update may keep the faults of values that it leaves unchanged. Pairs values with those they replace. */
import { fingerprint } from "@kubewright/cel/shared/formats";
import { ifKnown, isGateOn, isObject, type Place } from "@kubewright/core-utils/rules";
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

/** Whether the server excuses a value's faults. A value that is not known yet may well be unchanged. */
export function isRatcheted(schema: Schema, value: unknown, previous: unknown, at: Place): boolean {
  if (previous === undefined || !isGateOn(at, "CRDValidationRatcheting")) return false;
  return ifKnown(at, () => isUnchanged(schema, value, previous)) ?? true;
}

/** An object with a field that has no schema always counts as changed. */
function isUnchanged(schema: Schema, value: unknown, previous: unknown): boolean {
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
