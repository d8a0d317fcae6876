/** How server-side apply tells the items of a list apart. */
import type { Path } from "@kubewright/core-utils";
import { isObject, valueAt } from "@kubewright/core-utils/rules";
import type { ListShape } from "@kubewright/core-utils/shapes";
import { canonicalJson, member } from "../json.js";
import { type Layout, layoutOf, type MergeKind } from "../layout.js";

/** An item's step in a set of fields; undefined if it has none of its keys. */
export function stepOf({ keys, items }: ListShape, item: unknown): string | undefined {
  if (item === null || item === undefined) return undefined;
  if (!keys) return `v:${canonicalJson(item)}`;
  if (!isObject(item)) return undefined;
  let text = "";
  for (const key of keys.length > 1 ? keys.toSorted() : keys) {
    let value = member(item, key);
    if (value === undefined && items.type === "struct") value = items.fields().get(key)?.default;
    if (value !== undefined) text += `,${canonicalJson(key)}:${canonicalJson(value)}`;
  }
  return text === "" ? undefined : `k:{${text.slice(1)}}`;
}

/** A list's items by their steps. A stored list may have several with one key, which then count as one value. */
export function groupItems(list: ListShape, items: readonly unknown[]): Map<string, unknown[]> {
  const groups = new Map<string, unknown[]>();
  for (const item of items) {
    const step = stepOf(list, item);
    if (step === undefined) continue;
    const group = groups.get(step);
    if (group) group.push(item);
    else groups.set(step, [item]);
  }
  return groups;
}

export interface ItemFault {
  readonly index: number;
  readonly fault: "missing-key" | "repeated-key";
  readonly message: string;
}

/** A symbol stands for a value that is not known yet. */
function isUnknown({ keys }: ListShape, item: unknown): boolean {
  return typeof item === "symbol" || (keys?.some((key) => typeof member(item, key) === "symbol") ?? false);
}

/** Whether one key is enough for these items, as it mostly is. */
function tellsApart(key: string, items: readonly unknown[]): boolean {
  const seen = new Set<unknown>();
  for (const item of items) {
    const value = member(item, key);
    if ((typeof value !== "string" && typeof value !== "number") || seen.has(value)) return false;
    seen.add(value);
  }
  return true;
}

/** Why server-side apply would refuse the items of a keyed list or a set. */
export function itemFaults(list: ListShape, items: readonly unknown[]): ItemFault[] {
  const faults: ItemFault[] = [];
  if (list.keys?.some((key) => tellsApart(key, items))) return faults;
  const seen = new Set<string>();
  for (const [index, item] of items.entries()) {
    if (isUnknown(list, item)) continue;
    const step = stepOf(list, item);
    if (step === undefined) {
      const lack = (item ?? null) === null ? "is null" : `has no ${list.keys?.join(" or ")}`;
      const message = `${lack}, so server-side apply cannot tell it from the list's other items`;
      faults.push({ index, fault: "missing-key", message });
    } else if (seen.has(step)) {
      const repeat = list.keys ? `has the same ${list.keys.join(" and ")} as` : "repeats";
      const message = `${repeat} an earlier item, which server-side apply refuses`;
      faults.push({ index, fault: "repeated-key", message });
    } else seen.add(step);
  }
  return faults;
}

/** Where a place in a merged object is in the applied one, whose lists may have other indexes or lack the item. */
export function pathInApplied(kind: MergeKind, merged: unknown, applied: unknown, path: Path): Path {
  return follow(layoutOf(kind), merged, applied, path);
}

function follow(layout: Layout, merged: unknown, applied: unknown, [step, ...rest]: Path): Path {
  if (step === undefined) return [];
  const { list } = layout;
  let own = step;
  if (list && Array.isArray(merged) && typeof step === "number") {
    const wanted = stepOf(list, merged[step]);
    own = Array.isArray(applied) ? applied.findIndex((item) => stepOf(list, item) === wanted) : -1;
    if (own < 0) return [];
  }
  return [own, ...follow(layout.member(String(step)), valueAt(merged, [step]), valueAt(applied, [own]), rest)];
}
