import { priorityLevel } from "@kubewright/flowcontrol-v1/shared";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { PriorityLevelConfiguration } from "../generated/types.js";

export const priorityLevelConfigurationRules: KindRules<PriorityLevelConfiguration> = {
  setsGeneration: true,
  always: priorityLevel,
};
