import type { CheckIssue, Status } from "@kubewright/check";
import type { ManifestEntry, SourceDocument, Span } from "@kubewright/manifests";

export interface LocatedIssue extends Omit<CheckIssue, "path">, Span {
  /** The file that the span lies in, which for a rendered object may be a patch to it. */
  readonly file: string;
  /** The text to show. For a Helm template it is the rendered one. */
  readonly quoted: { readonly document: SourceDocument; readonly span: Span; readonly isRendered?: boolean };
}

/** What an object says that it is. */
export interface Subject {
  readonly apiVersion: string | undefined;
  readonly kind: string | undefined;
  readonly name: string | undefined;
  readonly namespace: string | undefined;
}

/** The verdict on one object, or on one document that could not be read. */
export interface Result extends Subject {
  readonly file: string;
  /** Where a rendered object starts in `file`. */
  readonly line?: number | undefined;
  /** The name of the root that it was rendered from. */
  readonly root?: string | undefined;
  readonly status: Status;
  /** Why it was skipped: its kind has no definition, `--skip` names it, or what kept it from a check was silenced. */
  readonly skipReason: "no-definition" | "requested" | "silenced" | undefined;
  readonly issues: readonly LocatedIssue[];
  readonly entry: ManifestEntry;
  /** The document may be the rest of a Secret's value, so none of its text is shown. */
  readonly continuesSecret: boolean;
  /** What the checker was given and what it found, before anything was silenced. */
  readonly checked?: { readonly object: object; readonly issues: readonly CheckIssue[] } | undefined;
}

/** The line where the object starts. Not part of a result, because finding it in a list takes a second parse. */
export function lineOf({ entry, line }: Result): number {
  if (line !== undefined) return line;
  if (!entry.error) return entry.locate([]).line;
  return entry.error.code === "shape" ? entry.error.line : entry.document.line;
}

/** An issue as data for a report. It names its file only if that is not its result's. */
export function reportedIssue(result: Result, { quoted: _, file, ...issue }: LocatedIssue): object {
  return file === result.file ? issue : { ...issue, file };
}

export function isError(issue: Pick<CheckIssue, "severity">): boolean {
  return issue.severity === "error";
}
