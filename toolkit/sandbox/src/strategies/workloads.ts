import type { DaemonSet } from "@kubewright/apps-v1";
import type { Job } from "@kubewright/batch-v1";
import { generateSelector } from "@kubewright/batch-v1/shared";
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import { isEqual } from "@kubewright/merge/shared";
import type { ApiObject } from "../object.js";
import type { Completion } from "./strategy.js";

export const completeJob: Completion<Job> = (job, { old, write, isRewritten }) => {
  if (old || !job.spec || job.spec.manualSelector) return;
  const { metadata = {}, spec } = job;
  const template = spec.template.metadata ?? {};
  const { labels, selector } = generateSelector(
    metadata.name ?? "",
    metadata.uid ?? "",
    template.labels,
    spec.selector,
  );
  spec.selector = selector;
  spec.template.metadata = { ...template, labels };
  // A Job without labels shares those of its template, even as they grow. A policy leaves it a copy.
  const isUnlabelled = Object.keys(valueAt(write.body, ["metadata", "labels"]) ?? {}).length === 0;
  if (isUnlabelled && template.labels && !isRewritten) metadata.labels = labels;
};

/** Where the template had no labels to share, the Job gets the generated ones only as a default, on being read. */
export function readBackJob({ metadata = {}, spec }: Job): void {
  const labels = spec?.template.metadata?.labels;
  if (labels) metadata.labels ??= labels;
}

const TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

/** The count is a field inside the server, which every decoded DaemonSet therefore shows. */
export function showsTemplateCount({ metadata = {} }: DaemonSet): void {
  metadata.annotations = { [TEMPLATE_GENERATION]: "0", ...metadata.annotations };
}

export const completeDaemonSet: Completion<DaemonSet> = ({ metadata = {}, spec }, { old }) => {
  if (!old) return;
  const step = isEqual(spec?.template, old.spec?.template) ? 0n : 1n;
  const generation = BigInt(old.metadata?.annotations?.[TEMPLATE_GENERATION] ?? 0) + step;
  metadata.annotations = { ...metadata.annotations, [TEMPLATE_GENERATION]: String(generation) };
};

/** An autoscaler without metrics goes by the processor, which `autoscaling/v1` shows in a field of its own. */
export function targetsProcessor({ apiVersion, metadata, spec }: ApiObject): void {
  if (apiVersion !== "autoscaling/v1" || metadata.annotations?.["autoscaling.alpha.kubernetes.io/metrics"]) return;
  if (spec) (spec as Fields).targetCPUUtilizationPercentage ??= 80;
}
