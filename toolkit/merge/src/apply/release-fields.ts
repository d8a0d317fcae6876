import type { Fields } from "@kubewright/core-utils/rules";
import type { ListShape } from "@kubewright/core-utils/shapes";
import { hasContent, setMember } from "../json.js";
import type { Layout } from "../layout.js";
import { type FieldSet, hasChildren, isMember } from "./field-set.js";
import { fieldsOf } from "./fields-of.js";
import { stepOf } from "./items.js";

/**
 * Removes what a manager `had` and that nobody holds any longer. A named field goes with all that is in it, defaults
 * included, unless somebody holds a part of it. An object or a list that loses its last member becomes null.
 */
export function withoutReleased(layout: Layout, value: unknown, had?: FieldSet, held?: FieldSet): unknown {
  if (!had || !hasChildren(had) || !hasContent(value)) return value;
  const isReleased = (step: string) => isMember(had[step]) && !isMember(held?.[step]);
  let left: Fields | unknown[];
  if (layout.hasItems(value)) {
    left = value.flatMap((item) => {
      const step = stepOf(layout.list as ListShape, item) ?? "";
      return isReleased(step) ? [] : [withoutReleased(layout.others, item, had[step], held?.[step])];
    });
  } else if (layout.hasMembers(value)) {
    left = {};
    for (const [key, part] of Object.entries(value)) {
      const step = `f:${key}`;
      const declared = layout.declared(key);
      if (declared ? had[step] && !held?.[step] && fieldsOf(declared, part) : isReleased(step)) continue;
      setMember(left, key, withoutReleased(declared ?? layout.others, part, had[step], held?.[step]));
    }
  } else return value;
  return hasContent(left) ? left : null;
}
