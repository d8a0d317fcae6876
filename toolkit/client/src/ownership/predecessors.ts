import type { ManagedFieldsEntry } from "@kubewright/meta-v1";
import type { StoredObject } from "../resource.js";
import { isClientSideApply } from "./last-applied.js";
import { entriesOf, isApplyOf } from "./managers.js";

export interface Applicant {
  readonly fieldManager: string;
  readonly takeOver?: readonly string[] | false | undefined;
}

/** The entries whose place an apply is to take. */
export function predecessorsIn(
  object: StoredObject | undefined,
  { fieldManager, takeOver = [] }: Applicant,
): ManagedFieldsEntry[] {
  if (takeOver === false) return [];
  // kubectl's server-side apply keeps the last-applied annotation under a second name.
  const names = takeOver.includes("kubectl") ? [...takeOver, "kubectl-last-applied"] : takeOver;
  return entriesOf(object).filter(
    (entry) =>
      !entry.subresource &&
      !isApplyOf(entry, fieldManager) &&
      (isClientSideApply(entry) || names.includes(entry.manager ?? "")),
  );
}
