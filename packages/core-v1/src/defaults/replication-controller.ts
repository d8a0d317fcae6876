import { copyOf, type Defaults, isEmpty } from "@kubewright/core-utils/rules";
import type { ReplicationController } from "../generated/types.js";
import { defaultPodTemplateSpec } from "./pod-template.js";

export const defaultReplicationController: Defaults<ReplicationController> = ({ metadata, spec }) => {
  if (!spec) return;
  spec.replicas ??= 1;
  const labels = spec.template?.metadata?.labels;
  if (labels && isEmpty(spec.selector)) spec.selector = copyOf(labels);
  if (labels && metadata && isEmpty(metadata.labels)) metadata.labels = copyOf(labels);
  defaultPodTemplateSpec(spec.template);
};
