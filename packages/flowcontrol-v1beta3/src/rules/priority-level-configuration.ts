import { priorityLevel } from "@kubewright/flowcontrol-v1/internal/rules/priority-level-configuration";
import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import type { PriorityLevelConfiguration } from "../generated/types.js";

export const priorityLevelConfigurationRules: KindRules<PriorityLevelConfiguration> = {
  setsGeneration: true,
  always: priorityLevel,
};
