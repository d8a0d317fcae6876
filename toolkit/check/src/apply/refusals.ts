/** What a create takes and server-side apply refuses: an error in an apply, and a warning in any other write. */
import { limits, type Path } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { errorAt, isError } from "../issues.js";
import { isLive } from "../metadata.js";
import type { CheckIssue } from "../types.js";
import type { Write } from "../write.js";
import { structureRefusals } from "./structure.js";

export function withApplyIssues(write: Write, found: readonly CheckIssue[]): readonly CheckIssue[] {
  const { kind, operation } = write;
  if (operation === "update" || !kind.verbs.includes("patch")) return found;
  const issues = operation === "apply" ? found.map(needingName) : found;
  const refusals = [...metadataRefusals(write), ...structureRefusals(write)].slice(0, limits.issues);
  if (refusals.length === 0) return issues;

  const severity = operation === "apply" ? "error" : "warning";
  const all = [...issues];
  for (const refusal of refusals) {
    // A rule may have said more about the same place.
    const index = all.findIndex(
      (issue) => startsWith(issue.path, refusal.path) && (isError(issue) || issue.reason === refusal.reason),
    );
    const said = all[index];
    if (!said) all.push({ ...refusal, severity });
    else if (!isError(said)) all[index] = { ...said, code: refusal.code, severity };
  }
  return all;
}

/** Every kind warns of a generated name itself. */
function needingName(issue: CheckIssue): CheckIssue {
  if (issue.code !== "metadata/generated-name") return issue;
  const message = "is required: an apply could not find an object with a generated name again";
  return errorAt(issue.code, ["metadata", "name"], "FieldValueRequired", message);
}

function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => path[index] === step);
}

function metadataRefusals({ object, before, partial, subresource }: Write): CheckIssue[] {
  const issues: CheckIssue[] = [];
  const refuse = (code: string, key: string, message: string): void =>
    void issues.push(errorAt(code, ["metadata", key], "FieldValueForbidden", message));

  if (Array.isArray(valueAt(object, ["metadata", "managedFields"]))) {
    refuse(
      "apply/server-metadata",
      "managedFields",
      "is kept by the server, and server-side apply refuses it: remove it",
    );
  }
  // With the uid of the stored object, an apply makes sure that it changes that very one.
  const mayNameStored = before === undefined ? partial || subresource : typeof before === "symbol" || isLive(before);
  if (isLive(object) && !mayNameStored) {
    const message = "is set by the server, and server-side apply refuses it unless that very object exists: remove it";
    refuse("apply/server-metadata", "uid", message);
  }
  return issues;
}
