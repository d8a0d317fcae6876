import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  required: ["HorizontalPodAutoscaler.spec"],
  enums: {
    "HPAScalingPolicy.type": ["Percent", "Pods"],
    "HPAScalingRules.selectPolicy": ["Disabled", "Max", "Min"],
    "MetricSpec.type": ["ContainerResource", "External", "Object", "Pods", "Resource"],
    "MetricTarget.type": ["AverageValue", "Utilization", "Value"],
  },
  gates: { "HPAScalingRules.tolerance": { name: "HPAConfigurableTolerance", onSince: 35 } },
  defaulted: {
    "v1/HorizontalPodAutoscalerSpec": ["minReplicas"],
    "v2/HorizontalPodAutoscalerSpec": ["minReplicas", "metrics"],
    HorizontalPodAutoscalerBehavior: ["scaleUp.stabilizationWindowSeconds", "scaleDown"],
    HPAScalingRules: ["policies", "selectPolicy"],
  },
  kinds: { "v2/HorizontalPodAutoscaler": { since: 23 } },
};
