/** Asks a rule about free-form JSON on the side, and reports nothing. */

import { Decoder } from "../decode/decode.js";
import { gatesOfRun, withGates } from "../feature-gates/state.js";
import type { Issue } from "../issue.js";
import type { StructShape } from "../shape.js";
import { Place } from "./place.js";
import { violates } from "./ratcheting.js";
import type { Check } from "./rule.js";
import { Run } from "./run.js";

/** What is wrong with free-form JSON that the server reads as `shape`, passing over unknown fields. */
export function errorsAs<Value>(
  shape: StructShape,
  check: Check<Value>,
  json: unknown,
  at: Place,
): { readonly decodes: boolean; readonly errors: Issue[] } {
  const run = new Run({ release: at.release, partial: false, hideValues: at.run.hideValues });
  withGates(run, gatesOfRun(at.run));
  run.root = new Decoder(run, { lenient: true }).decode(shape, json);
  const decodes = run.errors === 0;
  if (decodes) check(run.root as Value, new Place(run));
  return { decodes, errors: run.issues.filter(({ severity }) => severity === "error") };
}

/** @deprecated Use `errorsAs`. */
export const faultsAs: typeof errorsAs = errorsAs;

/** @deprecated Use `violates`. */
export const breaks: <Value>(check: Check<Value>, value: Value | undefined, at: Place) => boolean = violates;
