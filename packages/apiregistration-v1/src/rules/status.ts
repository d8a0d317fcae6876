import { oneOf, type UpdateRule } from "@kubewright/core-utils/rules";
import type { APIService } from "../generated/types.js";

const state = oneOf("True", "False", "Unknown");

export const conditionStates: UpdateRule<APIService> = ({ status }, _, top) => {
  for (const [index, condition] of (status?.conditions ?? []).entries()) {
    state(condition.status ?? "", top.field("status", "conditions").index(index).field("status"));
  }
};
