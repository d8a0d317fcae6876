/** What the server drops from a Job while a feature gate is off. It keeps the same fields in a CronJob's template. */
import { type Draft, type FeatureGates, isGateOnIn, type Rule, warnDroppedBy } from "@kubewright/core-utils/rules";
import type { JobSpec } from "../generated/types.js";

type Spec = Draft<JobSpec>;
type Loss = readonly [field: keyof Spec, gate: string, what?: string];

const perIndex = "JobBackoffLimitPerIndex";

const gatedFields: readonly Loss[] = [
  ["successPolicy", "JobSuccessPolicy"],
  ["podReplacementPolicy", "JobPodReplacementPolicy"],
  ["backoffLimitPerIndex", perIndex],
  ["maxFailedIndexes", perIndex],
];

const losses = new WeakMap<Spec, Loss[]>();

/** An update may go on using a gate whose fields the old Job has. */
export function dropGatedFields(spec: Spec, old: Spec | undefined, release: number, gates: FeatureGates): void {
  const isDropped = (gate: string): boolean =>
    !isGateOnIn(release, gates, gate) &&
    !gatedFields.some(([field, its]) => its === gate && old?.[field] !== undefined);
  const lost = gatedFields.filter(([field, gate]) => isDropped(gate) && spec[field] !== undefined);
  for (const [field] of lost) delete spec[field];
  const policy = spec.podFailurePolicy;
  if (isDropped(perIndex) && policy?.rules?.some(({ action }) => action === "FailIndex")) {
    policy.rules = policy.rules.filter(({ action }) => action !== "FailIndex");
    lost.push(["podFailurePolicy", perIndex, "the rules whose action is FailIndex"]);
  }
  if (lost.length > 0) losses.set(spec, lost);
}

export const droppedFields: Rule<JobSpec> = (spec, at) => {
  for (const [field, gate, what] of losses.get(spec) ?? []) warnDroppedBy(at.field(field), gate, what);
};
