import {
  between,
  each,
  fields,
  nonNegativeQuantity,
  oneOf,
  orEmpty,
  orZero,
  positive,
  type Rule,
  requiredAnd,
} from "@kubewright/core-utils/rules";
import type { HorizontalPodAutoscalerBehavior, HPAScalingPolicy, HPAScalingRules } from "../generated/types.js";

const policy: Rule<HPAScalingPolicy> = fields({
  type: orEmpty(oneOf("Percent", "Pods")),
  value: orZero(positive),
  periodSeconds: orZero(between(1, 1800)),
});

const scalingRules: Rule<HPAScalingRules> = fields({
  stabilizationWindowSeconds: between(0, 3600),
  selectPolicy: oneOf("Disabled", "Max", "Min"),
  policies: requiredAnd(each(policy)),
  tolerance: nonNegativeQuantity,
});

export const behavior: Rule<HorizontalPodAutoscalerBehavior> = fields({
  scaleUp: scalingRules,
  scaleDown: scalingRules,
});
