import type { Defaults } from "@kubewright/core-utils/rules";
import { defaultPodTemplateSpec } from "@kubewright/core-v1/shared/pods";
import type { ReplicaSet } from "../generated/types.js";

export const defaultReplicaSet: Defaults<ReplicaSet> = ({ spec }) => {
  if (!spec) return;
  spec.replicas ??= 1;
  defaultPodTemplateSpec(spec.template);
};
