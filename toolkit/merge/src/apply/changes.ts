import type { ListShape } from "@kubewright/core-utils/shapes";
import { MergeError } from "../errors.js";
import { hasContent, isEqual, member } from "../json.js";
import type { Layout } from "../layout.js";
import { type Children, type FieldSet, LEAF, nodeOf, withChild } from "./field-set.js";
import { groupItems, stepOf } from "./items.js";

export interface Changes {
  /** Added, or given another value. */
  readonly written?: FieldSet | undefined;
  readonly removed?: FieldSet | undefined;
}

const NONE: Changes = {};
const WRITTEN: Changes = { written: LEAF };
const REMOVED: Changes = { removed: LEAF };

/** The fields in which two values differ. Throws a `MergeError` if `after` has an item that cannot be named. */
export function changesBetween(layout: Layout, before: unknown, after: unknown): Changes {
  if (before === after) return NONE;
  const hasParts = (value: unknown) => (layout.hasMembers(value) || layout.hasItems(value)) && hasContent(value);
  const [hadParts, hasPartsNow] = [hasParts(before), hasParts(after)];
  if (!hadParts && !hasPartsNow) return after === undefined ? REMOVED : isEqual(before, after) ? NONE : WRITTEN;

  let written: Children | undefined;
  let removed: Children | undefined;
  const note = (step: string, changes: Changes): void => {
    written = withChild(written, step, changes.written);
    removed = withChild(removed, step, changes.removed);
  };
  if (layout.list) {
    const grouped = (value: unknown) => groupItems(layout.list as ListShape, Array.isArray(value) ? value : []);
    if (Array.isArray(after) && after.some((item) => stepOf(layout.list as ListShape, item) === undefined)) {
      throw new MergeError("mismatch", "a list has an item without its key");
    }
    const [old, now] = [grouped(before), grouped(after)];
    for (const [step, group] of now) note(step, groupChanges(layout.others, old.get(step) ?? [], group));
    for (const [step, group] of old) if (!now.has(step)) note(step, groupChanges(layout.others, group, []));
  } else {
    const [old, now] = [hadParts ? (before as object) : {}, hasPartsNow ? (after as object) : {}];
    const compare = (key: string) =>
      note(`f:${key}`, changesBetween(layout.member(key), member(old, key), member(now, key)));
    for (const key in now) compare(key);
    for (const key in old) if (!Object.hasOwn(now, key)) compare(key);
  }
  // In free-form JSON, an object may take the place of a plain value, or give way to one.
  const isPlain = (value: unknown) => value !== undefined && value !== null && !layout.hasMembers(value);
  const changesType = !layout.list && (isPlain(before) || isPlain(after));
  return {
    written: nodeOf(before === undefined || changesType, written),
    removed: nodeOf(after === undefined, removed),
  };
}

function groupChanges(layout: Layout, before: readonly unknown[], after: readonly unknown[]): Changes {
  if (before.length < 2 && after.length < 2) return changesBetween(layout, before[0], after[0]);
  if (before.length > 1 && after.length > 1) return isEqual(before, after) ? NONE : WRITTEN;
  return before.length > 1
    ? { ...changesBetween(layout, undefined, after[0]), removed: LEAF }
    : { ...changesBetween(layout, before[0], undefined), written: LEAF };
}
