import type { FieldSet } from "@kubewright/merge";
import { union } from "@kubewright/merge/shared";
import type { ManagedFieldsEntry } from "@kubewright/meta-v1";
import type { StoredObject } from "../resource.js";

export const DEFAULT_FIELD_MANAGER = "kubewright";

export function entriesOf(object: StoredObject | undefined): readonly ManagedFieldsEntry[] {
  return object?.metadata.managedFields ?? [];
}

export function fieldsOf(entry: ManagedFieldsEntry): FieldSet {
  return (entry.fieldsV1 ?? {}) as FieldSet;
}

export function fieldsOfAll(entries: readonly ManagedFieldsEntry[]): FieldSet {
  return entries.map(fieldsOf).reduce(union, undefined) ?? {};
}

/** One name has an entry for its applies, and others for its updates and for each subresource. */
export function isApplyOf(entry: ManagedFieldsEntry, manager: string, subresource?: string): boolean {
  return entry.manager === manager && entry.operation === "Apply" && entry.subresource === subresource;
}

/** `"helm" and "kubectl"`, for messages. */
export function namesOf(entries: readonly ManagedFieldsEntry[]): string {
  return [...new Set(entries.map(({ manager }) => JSON.stringify(manager)))].join(" and ");
}

/** An object's entries once `manager` has become the one who applied all that `given` own. */
export function handedOver(
  entries: readonly ManagedFieldsEntry[],
  given: readonly ManagedFieldsEntry[],
  manager: string,
): ManagedFieldsEntry[] {
  const joined = [...given, ...entries.filter((entry) => isApplyOf(entry, manager))];
  const heir: ManagedFieldsEntry = { ...joined[0], manager, operation: "Apply", fieldsV1: fieldsOfAll(joined) };
  return [heir, ...entries.filter((entry) => !joined.includes(entry))];
}
