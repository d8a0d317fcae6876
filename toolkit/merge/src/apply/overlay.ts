import type { Fields } from "@kubewright/core-utils/rules";
import type { ListShape } from "@kubewright/core-utils/shapes";
import { hasContent, member, setMember } from "../json.js";
import type { Layout } from "../layout.js";
import { groupItems, stepOf } from "./items.js";

/**
 * `given` laid over `base`, field by field and item by item. To server-side apply, a null replaces a plain value and
 * adds nothing to an object or a list; with `nullRemoves` it removes the field.
 */
export function overlay(layout: Layout, base: unknown, given: unknown, nullRemoves = false): unknown {
  if (given === undefined) return base;
  if (given === null) return (layout.hasMembers(base) || layout.hasItems(base)) && hasContent(base) ? base : null;
  if (layout.hasItems(given)) return overlayItems(layout, Array.isArray(base) ? base : [], given, nullRemoves);
  if (!layout.hasMembers(given)) return given;
  const merged: Fields = layout.hasMembers(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(given)) {
    if (value === null && nullRemoves) delete merged[key];
    else if (value !== undefined) {
      setMember(merged, key, overlay(layout.member(key), member(base, key), value, nullRemoves));
    }
  }
  return merged;
}

/** The given items keep their order. Any other comes before the first given item that followed it, and before new ones. */
function overlayItems(layout: Layout, base: readonly unknown[], given: readonly unknown[], nullRemoves: boolean) {
  const list = layout.list as ListShape;
  const groups = groupItems(list, base);
  const givenSteps = given.map((item) => stepOf(list, item));
  const isGiven = new Set(givenSteps);
  const shared = givenSteps.filter((step) => groups.has(step ?? "")).reverse();

  const merged: unknown[] = [];
  let cursor = 0;
  const keepUpTo = (target: string | undefined): void => {
    for (; cursor < base.length; cursor++) {
      const step = stepOf(list, base[cursor]);
      if (target !== undefined && step === target) return;
      if (!isGiven.has(step)) merged.push(base[cursor]);
    }
  };
  for (const [index, item] of given.entries()) {
    keepUpTo(shared.at(-1));
    const group = groups.get(givenSteps[index] ?? "");
    if (group) shared.pop();
    merged.push(overlay(layout.others, group?.length === 1 ? group[0] : undefined, item, nullRemoves));
  }
  keepUpTo(undefined);
  return merged;
}
