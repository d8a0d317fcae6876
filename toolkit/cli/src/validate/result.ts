import type { CheckIssue, Status } from "@kubewright/check";
import type { ManifestEntry, Span } from "@kubewright/manifests";

export interface LocatedIssue extends Omit<CheckIssue, "path">, Span {}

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
  /** The document may be the rest of a Secret's value, so none of its text is shown. */
  readonly continuesSecret: boolean;
}

/** The line where the object starts. Not part of a result, because finding it in a list takes a second parse. */
export function lineOf({ entry }: Result): number {
  if (!entry.error) return entry.locate([]).line;
  return entry.error.code === "shape" ? entry.error.line : entry.document.line;
}

export function isError(issue: Pick<CheckIssue, "severity">): boolean {
  return issue.severity === "error";
}
