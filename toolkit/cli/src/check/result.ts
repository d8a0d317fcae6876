import type { Issue } from "@kubewright/core-utils";
import type { ManifestEntry, Position } from "@kubewright/manifests";

export interface LocatedIssue extends Omit<Issue, "path">, Position {}

export type Status = "valid" | "invalid" | "skipped";

/** The verdict on one object, or on one document that could not be read. */
export interface Result {
  readonly file: string;
  readonly apiVersion: string | undefined;
  readonly kind: string | undefined;
  readonly name: string | undefined;
  readonly namespace: string | undefined;
  readonly status: Status;
  /** Why it was skipped: its kind has no definition, or `--skip` names it. */
  readonly skipReason: "no-definition" | "requested" | undefined;
  readonly issues: readonly LocatedIssue[];
  readonly entry: ManifestEntry;
}

/** The line where the object starts. Not part of a result, because finding it in a list takes a second parse. */
export function lineOf({ entry }: Result): number {
  if (!entry.error) return entry.locate([]).line;
  return entry.error.code === "shape" ? entry.error.line : entry.document.line;
}

export function isError(issue: Pick<Issue, "severity">): boolean {
  return issue.severity === "error";
}

export function errorAt(field: string, reason: Issue["reason"], message: string): Issue {
  return { severity: "error", field, reason, message, path: field === "" ? [] : field.split(".") };
}
