import type { Defaults } from "@kubewright/core-utils/rules";
import { defaultPodTemplateSpec } from "@kubewright/core-v1/shared/pods";
import type { Deployment } from "../generated/types.js";

export const defaultDeployment: Defaults<Deployment> = ({ spec }) => {
  if (!spec) return;
  spec.replicas ??= 1;
  spec.revisionHistoryLimit ??= 10;
  spec.progressDeadlineSeconds ??= 600;
  spec.strategy ??= {};
  const { strategy } = spec;
  strategy.type ??= "RollingUpdate";
  if (strategy.type === "RollingUpdate") {
    strategy.rollingUpdate ??= {};
    strategy.rollingUpdate.maxSurge ??= "25%";
    strategy.rollingUpdate.maxUnavailable ??= "25%";
  }
  defaultPodTemplateSpec(spec.template);
};
