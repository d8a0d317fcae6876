/** The verdict on what server-side apply makes of a stored object. */
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import { isMergeError, serverSideApply } from "@kubewright/merge";
import { pathInApplied } from "@kubewright/merge/shared";
import type { CheckIssue } from "../types.js";
import { issuesAsUpdate } from "../validate.js";
import type { Write } from "../write.js";
import { mergedNullRefusals } from "./structure.js";

export async function mergedIssues(write: Write, before: Fields, merged: Fields): Promise<CheckIssue[]> {
  const issues = [...(await issuesAsUpdate(write, before, merged)), ...mergedNullRefusals(write, merged)];
  return issues.map((issue) => ({ ...issue, path: pathInApplied(write.kind, merged, write.object, issue.path) }));
}

/** Undefined unless the writer and the owners of the live object's fields are known, and the two objects can be merged. */
export function exactlyMerged(write: Write, live: Fields): Fields | undefined {
  const { kind, object, operation, fieldManager, subresource } = write;
  const managers = valueAt(live, ["metadata", "managedFields"]);
  if (operation !== "apply" || !fieldManager || !Array.isArray(managers)) return undefined;
  // In another version, the same field may have another name.
  if (managers.some((entry) => valueAt(entry, ["apiVersion"]) !== kind.apiVersion)) return undefined;
  try {
    return serverSideApply(kind, live, object, { fieldManager, subresource, force: true });
  } catch (error) {
    if (isMergeError(error)) return undefined;
    throw error;
  }
}
