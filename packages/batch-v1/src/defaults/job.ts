import { copyOf, type Defaults, type Draft, isEmpty, isGateOnIn } from "@kubewright/core-utils/rules";
import { defaultPodTemplateSpec } from "@kubewright/core-v1/shared/pods";
import type { Job, JobSpec } from "../generated/types.js";

export function defaultConditionPatterns(spec: Draft<JobSpec>): void {
  for (const rule of spec.podFailurePolicy?.rules ?? []) {
    for (const pattern of rule.onPodConditions ?? []) pattern.status ??= "True";
  }
}

export const defaultJob: Defaults<Job> = ({ metadata, spec }, release, gates) => {
  if (!spec) return;
  spec.completionMode ??= "NonIndexed";
  spec.manualSelector ??= false;
  spec.suspend ??= false;
  if (spec.parallelism === undefined) spec.completions ??= 1;
  spec.parallelism ??= 1;
  spec.backoffLimit ??= spec.backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1;
  if (isGateOnIn(release, gates, "JobPodReplacementPolicy")) {
    spec.podReplacementPolicy ??= spec.podFailurePolicy ? "Failed" : "TerminatingOrFailed";
  }
  defaultConditionPatterns(spec);
  const labels = spec.template?.metadata?.labels;
  if (labels && metadata && isEmpty(metadata.labels)) metadata.labels = copyOf(labels);
  defaultPodTemplateSpec(spec.template);
};
