import type { CheckIssue } from "@kubewright/check";
import { formatPath, type Path } from "@kubewright/core-utils";

export function isError({ severity }: Pick<CheckIssue, "severity">): boolean {
  return severity === "error";
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => path[index] === step);
}

/** The issue at another place, and without what only the sandbox needs. */
export function movedTo(
  path: Path,
  { severity, code, reason, message }: Omit<CheckIssue, "field" | "path">,
): CheckIssue {
  return { severity, code, field: formatPath(path), reason, message, path };
}

export function warningAt(code: string, path: Path, message: string): CheckIssue {
  return movedTo(path, { severity: "warning", code, reason: "FieldValueInvalid", message });
}

/** `remark` says why it is no error. */
export function softened<T extends CheckIssue>(issue: T, remark: string): T {
  return isError(issue) ? { ...issue, severity: "warning", message: `${issue.message} (${remark})` } : issue;
}

/** A template, its ReplicaSet and its Pods may each draw the same remark. The first says it, unless an error does. */
export function withoutRepeats(issues: readonly CheckIssue[]): CheckIssue[] {
  return issues.filter((issue, index) =>
    issues.every((other, at) => {
      if (other.code !== issue.code || other.field !== issue.field || at === index) return true;
      const isSaid = other.message.includes(issue.message) || issue.message.includes(other.message);
      return !isSaid || (other.severity === issue.severity ? index < at : isError(issue));
    }),
  );
}
