import { isMergeError } from "../errors.js";
import { hasContent } from "../json.js";
import { layoutOf, type MergeKind } from "../layout.js";
import { blankObject } from "./blank.js";
import { changesBetween } from "./changes.js";
import { union } from "./field-set.js";
import {
  entryOf,
  isSameManager,
  losing,
  type ManagedFieldsEntry,
  type ManagerOptions,
  managedFieldsOf,
  ownable,
  readManagers,
  withManagers,
  withoutIgnored,
} from "./managers.js";

const MOST_UPDATERS = 10;

/**
 * `updated` with the `managedFields` that a create, an update or a patch leaves: the writer owns what it changed, and
 * others lose that. Leave `live` out for a create.
 */
export function recordUpdate<T extends object>(
  kind: MergeKind,
  live: object | undefined,
  updated: T,
  options: ManagerOptions,
): T {
  const managers = startingManagers(live, updated, options);
  // An object that has no managers gets none until it is first applied.
  if (live && managers.length === 0) return withManagers(updated, []);
  try {
    return withManagers(updated, managersAfterUpdate(kind, live, updated, managers, options));
  } catch (error) {
    // The server takes an object whose fields it cannot track, and forgets its managers.
    if (isMergeError(error)) return withManagers(updated, []);
    throw error;
  }
}

/** A write to the object itself may bring other managers, or clear them with `[]` or `[{}]`. */
function startingManagers(live: object | undefined, updated: object, { subresource }: ManagerOptions) {
  const given = subresource ? undefined : managedFieldsOf(updated);
  if (!Array.isArray(given)) return readManagers(live);
  if (given.length <= 1 && !hasContent(given[0])) return [];
  const managers = readManagers(updated);
  return managers.length > 0 ? managers : readManagers(live);
}

export function managersAfterUpdate(
  kind: MergeKind,
  live: object | undefined,
  updated: object,
  managers: readonly ManagedFieldsEntry[],
  options: ManagerOptions,
): ManagedFieldsEntry[] {
  const before = live ? withManagers(live, []) : blankObject(kind.shape);
  const after = managedFieldsOf(updated) ? withManagers(updated, []) : updated;
  const changes = changesBetween(layoutOf(kind), before, after);
  const written = ownable(withoutIgnored(kind, changes.written, options));
  const removed = withoutIgnored(kind, changes.removed, options);
  const others = managers.map((entry) => losing(entry, { written, removed })).filter((entry) => entry.fieldsV1);
  if (!written) return others;

  const own = entryOf(kind, "Update", options);
  const earlier = others.find((entry) => isSameManager(entry, own));
  const rest = others.filter((entry) => entry !== earlier);
  return withOldestJoined([...rest, { ...own, fieldsV1: union(earlier?.fieldsV1, written) }]);
}

/** So that the list cannot grow without end, the updaters of longest ago become one for each version. */
function withOldestJoined(entries: ManagedFieldsEntry[]): ManagedFieldsEntry[] {
  const updaters = entries.filter(({ operation }) => operation === "Update");
  let excess = updaters.length - MOST_UPDATERS;
  if (excess <= 0) return entries;
  const age = ({ time = "", manager }: ManagedFieldsEntry) => `${time} ${manager}`;
  const kept: ManagedFieldsEntry[] = [];
  for (const entry of updaters.sort((a, b) => (age(a) < age(b) ? -1 : 1))) {
    const index = excess > 0 ? kept.findIndex(({ apiVersion }) => apiVersion === entry.apiVersion) : -1;
    if (index < 0) kept.push(entry);
    else {
      const { subresource: _, ...newer } = entry;
      kept[index] = { ...newer, manager: "ancient-changes", fieldsV1: union(kept[index]?.fieldsV1, entry.fieldsV1) };
      excess--;
    }
  }
  return [...entries.filter(({ operation }) => operation === "Apply"), ...kept];
}
