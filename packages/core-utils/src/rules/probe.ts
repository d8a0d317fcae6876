/** Asks a rule about a value on the side, and reports nothing. */
import { Decoder } from "../decode/decode.js";
import type { Issue } from "../issue.js";
import type { StructShape } from "../shape.js";
import { Place } from "./place.js";
import type { Check } from "./rule.js";
import { Run } from "./run.js";

function sideRun({ release, run }: Place): Run {
  return new Run({ release, partial: false, hideValues: run.hideValues });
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
  const run = sideRun(at);
  if (options?.ratcheting) Object.assign(run, { root: at.run.root, previous: at.run.previous });
  check(value, new Place(run));
  return run.errors > 0;
}

/** @deprecated Use `violates`. */
export const breaks: typeof violates = violates;

/** What is wrong with free-form JSON that the server reads as `shape`, passing over unknown fields. */
export function faultsAs<Value>(
  shape: StructShape,
  check: Check<Value>,
  json: unknown,
  at: Place,
): { readonly decodes: boolean; readonly errors: Issue[] } {
  const run = sideRun(at);
  run.root = new Decoder(run, { lenient: true }).decode(shape, json);
  const decodes = run.errors === 0;
  if (decodes) check(run.root as Value, new Place(run));
  return { decodes, errors: run.issues.filter(({ severity }) => severity === "error") };
}
