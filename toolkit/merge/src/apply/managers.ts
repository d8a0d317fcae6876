/** `metadata.managedFields`: who owns what. */
import { formatTime } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { hasContent, member } from "../json.js";
import type { MergeKind } from "../layout.js";
import type { Changes } from "./changes.js";
import { difference, type FieldSet, LEAF, readFieldSet, union, withoutPath } from "./field-set.js";

export interface ManagedFieldsEntry {
  readonly manager?: string | undefined;
  readonly operation: "Apply" | "Update";
  readonly apiVersion: string;
  readonly time?: string | undefined;
  readonly fieldsType: "FieldsV1";
  readonly fieldsV1?: FieldSet | undefined;
  readonly subresource?: string | undefined;
}

export interface ManagerOptions {
  /** The name under which the write owns its fields. */
  readonly fieldManager: string;
  /** The subresource that is written, such as `status`. */
  readonly subresource?: string | undefined;
  /** The time to record. By default, now. */
  readonly now?: Date | undefined;
  /**
   * Fields that this write cannot change, and so does not come to own. By default `status` where that is a
   * subresource, and `spec` in a write to it.
   */
  readonly ignored?: readonly (readonly string[])[] | undefined;
}

type Entries = readonly ManagedFieldsEntry[];

/** Lists that were made here, and need not be read again. */
const written = /* @__PURE__ */ new WeakSet<object>();

export function managedFieldsOf(object: unknown): unknown {
  return member(member(object, "metadata"), "managedFields");
}

/** An object's managers. The server takes a list with any faulty entry for an empty one. */
export function readManagers(object: unknown): Entries {
  const entries = managedFieldsOf(object);
  if (!Array.isArray(entries)) return [];
  if (written.has(entries)) return withoutRepeats(entries);
  const isEntry = (entry: unknown): boolean =>
    isObject(entry) &&
    (entry.operation === "Apply" || entry.operation === "Update") &&
    Boolean(entry.apiVersion) &&
    entry.fieldsType === "FieldsV1";
  if (!entries.every(isEntry)) return [];
  try {
    const read = entries.map((entry) => ({ ...entry, fieldsV1: readFieldSet(entry.fieldsV1 ?? {}) }));
    return withoutRepeats(read).filter(({ fieldsV1 }) => hasContent(fieldsV1));
  } catch (error) {
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}

/** Of two entries of one manager, the later counts. */
function withoutRepeats(entries: Entries): Entries {
  return entries.filter((entry, index) => entries.findLastIndex((other) => isSameManager(entry, other)) === index);
}

function inOrder(a: ManagedFieldsEntry, b: ManagedFieldsEntry): number {
  for (const key of ["operation", "time", "manager", "apiVersion", "subresource"] as const) {
    const [left = "", right = ""] = [a[key], b[key]];
    if (left !== right) return left < right ? -1 : 1;
  }
  return 0;
}

export function withManagers<T>(object: T, entries: Entries): T {
  const { managedFields: _, ...metadata } = (member(object, "metadata") ?? {}) as Fields;
  const managedFields = entries.filter((entry) => entry.fieldsV1).sort(inOrder);
  written.add(managedFields);
  if (managedFields.length > 0) metadata.managedFields = managedFields;
  return { ...object, metadata };
}

export function entryOf(
  { apiVersion }: MergeKind,
  operation: "Apply" | "Update",
  { fieldManager, subresource, now = new Date() }: ManagerOptions,
): ManagedFieldsEntry {
  const time = formatTime(now);
  const entry = { manager: fieldManager, operation, apiVersion, time, fieldsType: "FieldsV1" } as const;
  return subresource ? { ...entry, subresource } : entry;
}

/** One who applies is the same manager in every version of a kind. One who updates is not. */
export function isSameManager(a: ManagedFieldsEntry, b: ManagedFieldsEntry): boolean {
  return (
    a.manager === b.manager &&
    a.operation === b.operation &&
    a.subresource === b.subresource &&
    (a.operation === "Apply" || a.apiVersion === b.apiVersion)
  );
}

export function losing(entry: ManagedFieldsEntry, { written, removed }: Changes): ManagedFieldsEntry {
  return { ...entry, fieldsV1: difference(difference(entry.fieldsV1, written), removed) };
}

export function heldByAny(entries: Entries): FieldSet | undefined {
  return entries.reduce((all: FieldSet | undefined, entry) => union(all, entry.fieldsV1), undefined);
}

export function withoutIgnored(
  kind: MergeKind,
  set: FieldSet | undefined,
  options: ManagerOptions,
): FieldSet | undefined {
  const byDefault = options.subresource === "status" ? [["spec"]] : [["status"]];
  const { ignored = kind.subresources.includes("status") ? byDefault : [] } = options;
  return ignored.reduce(withoutPath, set);
}

const SERVERS_OWN: FieldSet = {
  ".": LEAF,
  "f:apiVersion": LEAF,
  "f:kind": LEAF,
  "f:metadata": {
    ".": LEAF,
    "f:name": LEAF,
    "f:namespace": LEAF,
    "f:uid": LEAF,
    "f:resourceVersion": LEAF,
    "f:generation": LEAF,
    "f:creationTimestamp": LEAF,
    "f:selfLink": LEAF,
    "f:managedFields": LEAF,
  },
};

/** Without what names an object or is kept by the server, which nobody owns. */
export function ownable(set: FieldSet | undefined): FieldSet | undefined {
  return difference(set, SERVERS_OWN);
}
