/** Ratcheting: when a rule grows stricter, the server lets an update keep what the stored object already has. */
import { gatesOfRun, withGates } from "../feature-gates/state.js";
import { passes } from "./context.js";
import { Place } from "./place.js";
import type { Check } from "./rule.js";
import { Run } from "./run.js";

/** What an old object excuses: every value, none, or those that the function picks. */
export type Excuse<Value> = boolean | ((value: Value, at: Place) => unknown);

const note = " (the server lets this update pass because of the stored object, but would refuse a new one)";

/** Runs `step` for a value that is known to be excused: its errors become `update/ratcheted` warnings. */
export function ratcheted(at: Place, step: (at: Place) => void): void {
  const { issues } = at.run;
  const first = issues.length;
  step(at.advisory());
  for (const issue of issues.slice(first)) {
    if (issue.code === undefined) Object.assign(issue, { code: "update/ratcheted", message: issue.message + note });
  }
}

/**
 * `check`, but for the updates that the old object excuses. There it only warns, and `relaxed` is what must still
 * hold. `excuse` is asked once for each old object.
 *
 * @example
 * // Any value passes, if the old one was bad too.
 * ratcheting((old: Draft<Lamp>, at) => violates(level, old.spec?.level, at), level);
 * // The old values pass, anywhere in the list.
 * each(ratcheting((old: Draft<Lamp>) => among(old.spec?.colours), colour));
 */
export function ratcheting<Value, Old = unknown>(
  excuse: (old: Old, at: Place) => Excuse<NoInfer<Value>>,
  check: Check<Value>,
  relaxed?: NoInfer<Check<Value>>,
): Check<Value> {
  const excuses = new WeakMap<object, Excuse<Value>>();
  const isExcused = (value: Value | undefined, at: Place): unknown => {
    const old = at.run.previous as object | undefined;
    if (old === undefined) return false;
    const found = excuses.get(old) ?? excuse(old as Old, at);
    excuses.set(old, found);
    return typeof found === "boolean" ? found : value !== undefined && found(value, at);
  };
  const rule: Check<Value> = (value, at) => {
    if (!isExcused(value, at)) check(value, at);
    else if (passes(at, () => relaxed?.(value, at))) ratcheted(at, (place) => check(value, place));
  };
  const { absent } = check;
  if (absent) {
    rule.absent = (at) => {
      if (!isExcused(undefined, at)) absent(at);
      else if (passes(at, () => relaxed?.absent?.(at))) ratcheted(at, absent);
    };
  }
  return rule;
}

/** Excuses the values that the old object has too. */
export function among<Value>(oldValues: Iterable<Value | undefined> | undefined): (value: Value) => boolean {
  const known = new Set(oldValues);
  return (value) => known.has(value);
}

/**
 * Whether `check` finds an error in a value that is wholly known, such as a part of the old object. It is asked as on
 * create, or with `ratcheting` as in the present update.
 */
export function violates<Value>(
  check: Check<Value>,
  value: Value | undefined,
  at: Place,
  options?: { readonly ratcheting?: boolean },
): boolean {
  if (value === undefined) return false;
  const run = withGates(new Run({ release: at.release, partial: false, hideValues: true }), gatesOfRun(at.run));
  if (options?.ratcheting) Object.assign(run, { root: at.run.root, previous: at.run.previous });
  check(value, new Place(run));
  return run.errors > 0;
}
