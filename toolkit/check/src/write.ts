/** The verdict on one write whose kind is known. */
import { type AnyKind, parseRelease, UNKNOWN, type UpdateOptions } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { withApplyIssues } from "./apply/refusals.js";
import { asWarning, isError, isUndecodable } from "./issues.js";
import { requestIssues } from "./request.js";
import type { CheckIssue, Operation } from "./types.js";
import { updateIssues } from "./update.js";
import { issuesAsNew, issuesAsPatch } from "./validate.js";

export interface Write {
  readonly kind: AnyKind;
  readonly object: Fields;
  readonly operation: Operation;
  readonly before: object | typeof UNKNOWN | undefined;
  readonly fieldManager: string | undefined;
  readonly partial: boolean;
  readonly subresource: string | undefined;
  readonly options: Omit<UpdateOptions, "subresource">;
}

export async function writeIssues(write: Write): Promise<readonly CheckIssue[]> {
  const found = await objectIssues(write);
  const issues = found.some(isError) && isServerNewer(write) ? found.map(asUncertain) : found;
  // An object that cannot be decoded may be anything, even one that contains itself.
  if (found.some(isUndecodable)) return issues;
  return [...withApplyIssues(write, issues), ...requestIssues(write)];
}

function objectIssues(write: Write): readonly CheckIssue[] | Promise<readonly CheckIssue[]> {
  const { before, partial, subresource } = write;
  if (typeof before === "object") return updateIssues(write, before);
  if (partial || before === UNKNOWN || subresource === "status") return issuesAsPatch(write);
  return issuesAsNew(write);
}

/** A newer server has fields and allows values that the kind has never heard of. */
function isServerNewer({ kind: { releases }, options }: Write): boolean {
  return releases.until === undefined && (parseRelease(options.kubernetesVersion ?? "") ?? 0) > releases.newest;
}

function asUncertain(issue: CheckIssue): CheckIssue {
  if (!isError(issue)) return issue;
  return asWarning({ ...issue, message: `${issue.message} (the server is newer than these rules, and may take it)` });
}
