import { formatPath, type Issue, type IssueReason, type Path } from "@kubewright/core-utils";
import type { CheckIssue } from "./types.js";

export function isError({ severity }: Issue): boolean {
  return severity === "error";
}

export function isUndecodable(issue: Issue): boolean {
  return issue.code === "object/decode" && isError(issue);
}

export function errorAt(code: string, path: Path, reason: IssueReason, message: string): CheckIssue {
  return { severity: "error", code, field: formatPath(path), reason, message, path };
}

export function warningAt(code: string, path: Path, reason: IssueReason, message: string): CheckIssue {
  return asWarning(errorAt(code, path, reason, message));
}

export function asWarning(issue: CheckIssue): CheckIssue {
  return { ...issue, severity: "warning" };
}

/** A kind from an older package, or of a user's own making, gives no codes. */
export function withCode(issue: Issue, fallback = "object/rule"): CheckIssue {
  return issue.code === undefined ? { ...issue, code: fallback } : (issue as CheckIssue);
}
