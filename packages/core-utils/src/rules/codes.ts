/** How a rule gives its issues a code of their own. */
import type { Issue, IssueReason } from "../issue.js";
import type { Place } from "./place.js";
import type { Check } from "./rule.js";

/** Gives `code` to the issues from index `first` on that have none, so the innermost code wins. */
export function assignCode(issues: readonly Issue[], first: number, code: string): void {
  for (let index = first; index < issues.length; index++) {
    (issues[index] as { code?: string | undefined }).code ??= code;
  }
}

/** Runs `step`. What it reports gets `code`, in place of `object/rule` or `update/rule`. */
export function withCode<Result>(at: Place, code: string, step: () => Result): Result {
  const { issues } = at.run;
  const first = issues.length;
  const result = step();
  assignCode(issues, first, code);
  return result;
}

/**
 * For what the server accepts, but fails or misleads later. Each distinct warning has its own code.
 *
 * @example
 * warn(at.field("externalName"), "service/ignored-external-name", "has no effect unless the type is ExternalName");
 */
export function warn(at: Place, code: string, message: string, reason?: IssueReason): void {
  withCode(at, code, () => at.warn(message, reason));
}

/** What `check` finds is only a warning, with `code`. */
export function warnsOnly<Value>(code: string, check: NoInfer<Check<Value>>): Check<Value> {
  const rule: Check<Value> = (value, at) => withCode(at, code, () => check(value, at.advisory()));
  const { absent } = check;
  if (absent) rule.absent = (at) => withCode(at, code, () => absent(at.advisory()));
  return rule;
}
