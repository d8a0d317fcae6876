import type { Path } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { failAt } from "../errors.js";
import { type Layout, layoutOf, type MergeKind } from "../layout.js";
import { checkFit } from "./fit.js";
import { overlay } from "./overlay.js";

/**
 * `object` with a mutating policy's apply configuration laid over it. That has no manager, so it may hold nothing
 * that would be replaced whole. Throws a `MergeError`.
 */
export function applyConfiguration<T extends object>(kind: MergeKind, object: T, given: object, release: number): T {
  const layout = layoutOf(kind);
  checkFit(kind.shape, given, release);
  refuseAtomic(layout, given, []);
  // Such a merge trips over a list that repeats a key, wherever in the object that is.
  if (release < 35) checkFit(kind.shape, object, undefined);
  return overlay(layout, object, given) as T;
}

function refuseAtomic(layout: Layout, value: unknown, path: Path): void {
  if (layout.hasItems(value)) {
    for (const [index, item] of value.entries()) refuseAtomic(layout.others, item, [...path, index]);
  } else if (layout.hasMembers(value)) {
    for (const [key, member] of Object.entries(value)) {
      // The server does not look among the entries of a map.
      const declared = layout.declared(key);
      if (declared) refuseAtomic(declared, member, [...path, key]);
    }
  } else if (Array.isArray(value) || isObject(value)) {
    failAt("mismatch", path, "is atomic, so only a JSON patch can set it");
  }
}
