import type { Defaults } from "@kubewright/core-utils/rules";
import type { HorizontalPodAutoscaler } from "../generated/types.js";

export const defaultHorizontalPodAutoscaler: Defaults<HorizontalPodAutoscaler> = ({ spec }) => {
  if (spec) spec.minReplicas ??= 1;
};
