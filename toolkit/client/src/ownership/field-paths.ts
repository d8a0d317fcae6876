import { isObject } from "@kubewright/core-utils/rules";
import type { FieldSet } from "@kubewright/merge";
import { hasChildren, identifies, isMember, itemSteps, mapFields } from "@kubewright/merge/shared";
import { own } from "../http/json.js";

/** The steps of a `FieldSet` that lead to one field. */
export type FieldPath = readonly string[];

/** The paths of the values that a set owns whole. The keys of list items only say which item is meant, and are left out. */
export function leavesOf(set: FieldSet, keys: object = {}): FieldPath[] {
  return Object.entries(set).flatMap(([step, child]) => {
    if (step === "." || (step.startsWith("f:") && Object.hasOwn(keys, step.slice(2)))) return [];
    if (!hasChildren(child)) return [[step]];
    return leavesOf(child, itemSteps({ [step]: child })[0]?.keys).map((path) => [step, ...path]);
  });
}

export function owns(set: FieldSet, path: FieldPath): boolean {
  return path.reduce<FieldSet | undefined>((node, step) => node?.[step], set) !== undefined;
}

export function valueAt(value: unknown, path: FieldPath): unknown {
  return path.reduce((node, step) => {
    const [item] = itemSteps({ [step]: {} });
    if (item) return Array.isArray(node) ? node.find((candidate) => identifies(item, candidate)) : undefined;
    return isObject(node) ? own(node, step.slice(2)) : undefined;
  }, value);
}

/** A value without the fields that `given` owns, unless `wanted` has them too or they are `held` by someone else. */
export function withoutDropped(value: unknown, wanted: unknown, given: FieldSet, held: FieldSet = {}): unknown {
  if (Array.isArray(value)) {
    const items = itemSteps(given);
    return value.flatMap((item) => {
      const found = items.find((candidate) => identifies(candidate, item));
      if (!found) return [item];
      const wantedItem = valueAt(wanted, [found.step]);
      // Owning a field of an item does not keep the item.
      if (wantedItem === undefined && isMember(found.owned) && !isMember(held[found.step])) return [];
      return [withoutDropped(item, { ...found.keys, ...Object(wantedItem) }, found.owned, held[found.step])];
    });
  }
  if (!isObject(value)) return value;
  return mapFields(value, (field, key) => {
    const step = `f:${key}`;
    const [owned, wantedField] = [given[step], valueAt(wanted, [step])];
    if (!owned) return field;
    return wantedField === undefined && !held[step] ? undefined : withoutDropped(field, wantedField, owned, held[step]);
  });
}
