import { all, fields, positive, type Rule, requiredAnd, union } from "@kubewright/core-utils/rules";
import type { PodGroupSchedulingPolicy } from "../generated/types.js";

export const schedulingPolicy: Rule<PodGroupSchedulingPolicy> = all(
  union("basic", "gang"),
  fields({ gang: fields({ minCount: requiredAnd(positive) }) }),
);
