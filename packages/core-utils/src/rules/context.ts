/** What a rule may ask about the validation that it is part of. */
import type { Issue } from "../issue.js";
import type { Draft } from "../types.js";
import type { Place } from "./place.js";

/** The whole object that is being checked. */
export function newObject<T>(at: Place): Draft<T> {
  const { root, gaps } = at.run;
  return (gaps ? gaps.view(root) : root) as Draft<T>;
}

/** The object that an update replaces, with its defaults; `undefined` on create. */
export function oldObject<T>(at: Place): Draft<T> | undefined {
  return at.run.previous as Draft<T> | undefined;
}

/** Runs `step`, and says whether it reported no error. */
export function passes(at: Place, step: () => void): boolean {
  const { errors } = at.run;
  step();
  return at.run.errors === errors;
}

/** What has been reported on the object so far, up to the limit on issues. */
export function issuesSoFar(at: Place): readonly Issue[] {
  return at.run.issues;
}

/** True where no message may show the user's values, or text that is worked out from them. */
export function hidesValues(at: Place): boolean {
  return at.show(0) !== "0";
}

/**
 * What `read` returns, only if this is known: otherwise `undefined`. Either way the rule goes on unsuspended.
 *
 * In a patch, or an object that holds `UNKNOWN`, what a step reports after it has read something unknown is dropped.
 * That is all that most rules need. This is for one that remembers what it read, or chooses by it.
 *
 * @example
 * const name = ifKnown(at, () => container.name ?? "");
 * if (name !== undefined) names.add(name);
 */
export function ifKnown<Result>(at: Place, read: () => Result): Result | undefined {
  const { run } = at;
  const { inDoubt } = run;
  const result = read();
  const wasKnown = !run.inDoubt;
  run.inDoubt = inDoubt;
  return wasKnown ? result : undefined;
}

/** False for a patch, and for an object that holds `UNKNOWN` anywhere. */
export function isFullyKnown(at: Place): boolean {
  return at.run.gaps === undefined;
}

/** Drops what the rest of this step reports, as if it had read something that is not known. */
export function suspend(at: Place): void {
  at.run.inDoubt = true;
}
