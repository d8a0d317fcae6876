/**
 * For irregular rules, on a patch or an object that holds `UNKNOWN`. Once a step has read something that is not known,
 * what it reports is dropped. That is all most rules need; these are for one that remembers or chooses by what it read.
 */
import type { Place } from "./place.js";

/**
 * What `read` returns, only if this is known: otherwise `undefined`. Either way the rule goes on unsuspended.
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
