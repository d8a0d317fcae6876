import type { Defaults } from "@kubewright/core-utils/rules";
import type { PriorityClass } from "../generated/types.js";

export const defaultPriorityClass: Defaults<PriorityClass> = (priorityClass) => {
  priorityClass.preemptionPolicy ??= "PreemptLowerPriority";
};
