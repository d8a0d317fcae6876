import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  maxBytes,
  must,
  newObject,
  orEmpty,
  type Rule,
  warn,
} from "@kubewright/core-utils/rules";
import type { ManagedFieldsEntry } from "../generated/types.js";

type Entry = Draft<ManagedFieldsEntry>;

const isPrintable = (text: string): boolean => /^[\p{L}\p{M}\p{N}\p{P}\p{S} ]*$/u.test(text);

const names: Rule<ManagedFieldsEntry> = fields({
  manager: all(maxBytes(128), must(isPrintable, "must hold only printable characters")),
  subresource: maxBytes(256),
});

export const managedFieldsAsWritten: Check<readonly Entry[]> = each(
  all(
    names,
    fields({
      operation: orEmpty(must((text) => text === "Apply" || text === "Update", 'must be "Apply" or "Update"')),
      fieldsType: must((text) => text === "FieldsV1", 'must be "FieldsV1"'),
    }),
  ),
);

function isReadable({ operation, apiVersion, fieldsType, fieldsV1 = {} }: Entry): boolean {
  return (
    (operation === "Apply" || operation === "Update") &&
    !!apiVersion &&
    fieldsType === "FieldsV1" &&
    isFieldSet(fieldsV1)
  );
}

function isFieldSet(set: unknown): boolean {
  if (typeof set !== "object" || set === null || Array.isArray(set)) return false;
  return Object.entries(set).every(([key, below]) => (key === "." || key[1] === ":") && isFieldSet(below));
}

/** Whether the set names a field that `object` does not have. */
function ownsOtherFields(set: unknown, object: unknown): boolean {
  return Object.entries(set ?? {}).some(([key, below]) => {
    if (!key.startsWith("f:")) return false;
    const value = (object as Record<string, unknown> | undefined)?.[key.slice(2)];
    return value === undefined || ownsOtherFields(below, value);
  });
}

/**
 * The server rebuilds this list before it validates. It discards the list if it cannot read an entry, and hands the
 * fields that the request sets to the request's own manager. Only an entry that still owns something can be refused.
 */
export const managedFields: Check<readonly Entry[]> = (entries, at) => {
  if (!entries.every(isReadable)) {
    // `[{}]` is the documented way to clear the list.
    if (entries.length === 1 && Object.keys(entries[0] ?? {}).length === 0) return;
    warn(
      at,
      "metadata/discarded-managed-fields",
      "is discarded: each entry needs apiVersion, the operation Apply or Update, and fields of the type FieldsV1",
    );
    return;
  }
  const object = newObject<{ apiVersion?: string }>(at);
  entries.forEach((entry, index) => {
    const isSameVersion = entry.apiVersion === (at.separately(() => object.apiVersion) ?? entry.apiVersion);
    if (isSameVersion && at.separately(() => ownsOtherFields(entry.fieldsV1, object))) names(entry, at.index(index));
  });
};
