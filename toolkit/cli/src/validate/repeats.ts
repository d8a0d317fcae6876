import { isError, type LocatedIssue, type Result } from "./result.js";

/** Each overlay may give a list other indexes and a name another prefix. A template's line is a guess, and says less. */
function keyOf(
  { file, line, column, severity, code, reason, field, message, quoted }: LocatedIssue,
  { kind }: Result,
): string {
  const fault = quoted.isRendered ? message : message.replace(/".*"/s, "");
  return JSON.stringify([file, line, column, severity, code, reason, kind, field.replace(/\[\d+\]/g, ""), fault]);
}

/** Reports a fault once, however many rendered objects show it. */
export class Repeats {
  private readonly reported = new Set<string>();

  /** The result less what has been said; undefined if that leaves an invalid object no error. */
  without(result: Result): Result | undefined {
    if (result.line === undefined || result.issues.length === 0) return result;
    const issues = result.issues.filter((issue) => !this.reported.has(keyOf(issue, result)));
    if (result.status === "invalid" && !issues.some(isError)) return undefined;
    for (const issue of issues) this.reported.add(keyOf(issue, result));
    return { ...result, issues };
  }
}
