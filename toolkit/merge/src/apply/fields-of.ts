import type { ListShape } from "@kubewright/core-utils/shapes";
import { hasContent } from "../json.js";
import type { Layout } from "../layout.js";
import { type Children, type FieldSet, LEAF, nodeOf, withChild } from "./field-set.js";
import { groupItems } from "./items.js";

/**
 * The fields that applying `value` claims. A struct or a list is claimed only through what is in it, while a list's
 * item and a map's entry are also claimed themselves.
 */
export function fieldsOf(layout: Layout, value: unknown, itself = false): FieldSet | undefined {
  let children: Children | undefined;
  if (layout.hasItems(value)) {
    for (const [step, group] of groupItems(layout.list as ListShape, value)) {
      children = withChild(children, step, group.length > 1 ? LEAF : fieldsOf(layout.others, group[0], true));
    }
    return nodeOf(itself, children);
  }
  if (!layout.hasMembers(value) || !hasContent(value)) return LEAF;
  for (const key in value) {
    if (value[key] === undefined) continue;
    const declared = layout.declared(key);
    children = withChild(children, `f:${key}`, fieldsOf(declared ?? layout.others, value[key], !declared));
  }
  return nodeOf(itself, children);
}
