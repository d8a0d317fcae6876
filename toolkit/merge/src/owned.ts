/** The part of an object that one manager owns. It goes by `managedFields` alone, and so needs no kind. */
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { type FieldSet, hasChildren } from "./apply/field-set.js";
import { isEqual, member as own } from "./json.js";

/** The part of a live value that `owned` covers: what its manager would apply in order to change nothing. */
export function extractOwned(value: unknown, owned: FieldSet, others: readonly FieldSet[]): unknown {
  const below = (step: string) => others.flatMap((other) => (other[step] ? [other[step]] : []));
  // An empty map that was applied looks like one that is owned whole, until another manager owns something in it.
  if (!hasChildren(owned) && !others.some(hasChildren)) return value;
  if (Array.isArray(value)) {
    const steps = itemSteps(owned);
    return value.flatMap((item) => {
      const found = steps.find((step) => identifies(step, item));
      if (!found) return [];
      if (!found.keys || !hasChildren(found.owned)) return [item];
      const fields = extractOwned(item, found.owned, below(found.step)) as Fields;
      return [{ ...pick(item, Object.keys(found.keys)), ...fields }];
    });
  }
  if (!isObject(value)) return value;
  return mapFields(value, (field, key) => {
    const child = owned[`f:${key}`];
    return child && extractOwned(field, child, below(`f:${key}`));
  });
}

/** What a manager owns, with a patch laid over it. */
export function overlayOwned(current: unknown, patch: unknown, owned: FieldSet | undefined): unknown {
  if (!owned || !hasChildren(owned)) return patch;
  if (Array.isArray(current) && Array.isArray(patch)) {
    const unplaced = new Set(patch.keys());
    const kept = pairItems(current, patch, owned).map(({ item, step, index }) => {
      unplaced.delete(index);
      return index < 0 ? item : overlayOwned(item, patch[index], step?.owned);
    });
    return [...kept, ...[...unplaced].map((index) => patch[index])];
  }
  if (!isObject(current) || !isObject(patch)) return patch;
  return { ...current, ...mapFields(patch, (field, key) => overlayOwned(own(current, key), field, owned[`f:${key}`])) };
}

/** What a manager owns, less a patch's fields. `undefined` when nothing is left. */
export function subtractOwned(current: unknown, patch: unknown, owned: FieldSet | undefined): unknown {
  if (patch === undefined) return current;
  if (!owned || !hasChildren(owned)) return undefined;
  if (Array.isArray(current) && Array.isArray(patch)) {
    const left = pairItems(current, patch, owned).flatMap(({ item, step, index }) => {
      if (index < 0) return [item];
      const keys = Object.keys(step?.keys ?? {});
      const rest = subtractOwned(item, patch[index], step?.owned);
      // Keys only say which item is meant. They stay for as long as anything else in it does.
      const hasMore = isObject(rest) && Object.keys(rest).some((key) => !keys.includes(key));
      return hasMore ? [{ ...pick(item, keys), ...rest }] : [];
    });
    return left.length > 0 ? left : undefined;
  }
  if (!isObject(current) || !isObject(patch)) return undefined;
  const left = mapFields(current, (field, key) => subtractOwned(field, own(patch, key), owned[`f:${key}`]));
  return Object.keys(left).length > 0 ? left : undefined;
}

export interface ItemStep {
  readonly step: string;
  readonly owned: FieldSet;
  readonly keys?: Fields;
  readonly member?: unknown;
}

export function itemSteps(owned: FieldSet): ItemStep[] {
  return Object.entries(owned).flatMap(([step, child]): ItemStep[] => {
    if (step.startsWith("k:")) return [{ step, owned: child, keys: JSON.parse(step.slice(2)) }];
    return step.startsWith("v:") ? [{ step, owned: child, member: JSON.parse(step.slice(2)) }] : [];
  });
}

/** The one list key of the built-in kinds that has a default, and so may be left out of a patch. */
const KEY_DEFAULTS: Fields = { protocol: "TCP" };

export function identifies({ keys, member }: ItemStep, item: unknown): boolean {
  if (!keys) return isEqual(member, item);
  if (!isObject(item)) return false;
  // A key that is left out, and whose default is unknown here, matches any value.
  return Object.entries(keys).every(([key, value]) => (own(item, key) ?? own(KEY_DEFAULTS, key) ?? value) === value);
}

/** Each current item with its step and the index of the patch's item that means the same one, or -1. */
function pairItems(current: readonly unknown[], patch: readonly unknown[], owned: FieldSet) {
  const steps = itemSteps(owned);
  return current.map((item) => {
    const step = steps.find((candidate) => identifies(candidate, item));
    return { item, step, index: step ? patch.findIndex((candidate) => identifies(step, candidate)) : -1 };
  });
}

function pick(item: unknown, keys: readonly string[]): Fields {
  return mapFields(item as Fields, (field, key) => (keys.includes(key) ? field : undefined));
}

/** Maps a record's values and drops those that are, or become, `undefined`. */
export function mapFields(record: Fields, change: (field: unknown, key: string) => unknown): Fields {
  const entries = Object.entries(record).map(([key, field]) => [key, field === undefined ? field : change(field, key)]);
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
}
