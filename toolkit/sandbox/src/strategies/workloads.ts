import type { DaemonSet } from "@kubewright/apps-v1";
import type { Job } from "@kubewright/batch-v1";
import { generateSelector } from "@kubewright/batch-v1/shared";
import { isEqual } from "@kubewright/merge/shared";
import type { Completion } from "./strategy.js";

export const completeJob: Completion<Job> = (job, { old }) => {
  if (old || !job.spec || job.spec.manualSelector) return;
  const { metadata = {}, spec } = job;
  const template = spec.template.metadata ?? {};
  const own = template.labels;
  const { labels, selector } = generateSelector(metadata.name ?? "", metadata.uid ?? "", own, spec.selector);
  spec.selector = selector;
  spec.template.metadata = { ...template, labels };
  // A Job without labels shares those of its template, even as they grow.
  if (!metadata.labels || isEqual(metadata.labels, own)) metadata.labels = labels;
};

const TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

export const completeDaemonSet: Completion<DaemonSet> = ({ metadata = {}, spec }, { old }) => {
  if (!old) return;
  const step = isEqual(spec?.template, old.spec?.template) ? 0n : 1n;
  const generation = BigInt(old.metadata?.annotations?.[TEMPLATE_GENERATION] ?? 0) + step;
  metadata.annotations = { ...metadata.annotations, [TEMPLATE_GENERATION]: String(generation) };
};
