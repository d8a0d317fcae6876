/** Rules that depend on a feature gate. */

import { droppedField } from "../decode/problems.js";
import { canBeSet, type FeatureGates, gatesOfRun, isGateOnIn, stageOf } from "../feature-gates/state.js";
import { warn } from "./codes.js";
import { passes } from "./context.js";
import type { Place } from "./place.js";
import { violates } from "./ratcheting.js";
import type { Check } from "./rule.js";

/** The gates that the caller set, to hand to code that defaults share. */
export function gatesOf(at: Place): FeatureGates | undefined {
  return gatesOfRun(at.run);
}

/** As the caller set it, or else by the release's default. It is off before its first release. */
export function isGateOn(at: Place, name: string): boolean {
  return isGateOnIn(at.release, gatesOf(at), name);
}

/** Warns that the server drops `what` for want of the gate, where that is more than a shape's `gate` can say. */
export function warnDroppedBy(at: Place, name: string, what?: string): void {
  const { message, reason } = droppedField({ name }, at.release, what);
  warn(at, "feature-gate/dropped-field", message, reason);
}

/**
 * `strict` while the gate is off, and `relaxed` while it is on. A refusal that the gate would lift names it.
 *
 * @example
 * fields({ minReplicas: relaxedBy("HPAScaleToZero", positive, nonNegative) });
 */
export function relaxedBy<Value>(name: string, strict: Check<Value>, relaxed?: NoInfer<Check<Value>>): Check<Value> {
  return (value, at) => {
    if (isGateOn(at, name)) return relaxed?.(value, at);
    const { issues } = at.run;
    const first = issues.length;
    if (passes(at, () => strict(value, at)) || !canBeSet(stageOf(name, at.release))) return;
    if (relaxed && violates(relaxed, value, at)) return;
    for (const issue of issues.slice(first)) {
      Object.assign(issue, { message: `${issue.message} (the feature gate ${name} would allow this)` });
    }
  };
}
