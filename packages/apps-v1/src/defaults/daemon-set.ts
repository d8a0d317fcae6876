import type { Defaults } from "@kubewright/core-utils/rules";
import { defaultPodTemplateSpec } from "@kubewright/core-v1/shared/pods";
import type { DaemonSet } from "../generated/types.js";

export const templateGenerationKey = "deprecated.daemonset.template.generation";

export const defaultDaemonSet: Defaults<DaemonSet> = ({ spec }) => {
  if (!spec) return;
  spec.revisionHistoryLimit ??= 10;
  spec.updateStrategy ??= {};
  const strategy = spec.updateStrategy;
  strategy.type ??= "RollingUpdate";
  const isRolling = strategy.type === "RollingUpdate";
  if (isRolling) strategy.rollingUpdate ??= {};
  if (strategy.rollingUpdate) {
    strategy.rollingUpdate.maxSurge ??= 0;
    strategy.rollingUpdate.maxUnavailable ??= isRolling ? 1 : 0;
  }
  defaultPodTemplateSpec(spec.template);
};

/** The server counts a DaemonSet's templates in an annotation, from 1. */
export const countTemplate: Defaults<DaemonSet> = ({ metadata }) => {
  if (!metadata) return;
  const given = metadata.annotations?.[templateGenerationKey] ?? "";
  const generation = /^\+?0*([1-9]\d*)$/.exec(given)?.[1] ?? "1";
  metadata.annotations = { ...metadata.annotations, [templateGenerationKey]: generation };
};
