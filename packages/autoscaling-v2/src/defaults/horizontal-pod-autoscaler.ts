import type { Defaults, Draft } from "@kubewright/core-utils/rules";
import type { HorizontalPodAutoscaler, HorizontalPodAutoscalerBehavior, MetricSpec } from "../generated/types.js";

export const defaultCpuUtilization = 80;

export function cpuMetric(averageUtilization: number): Draft<MetricSpec> {
  return { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization } } };
}

export function defaultBehavior(behavior: Draft<HorizontalPodAutoscalerBehavior>): void {
  behavior.scaleUp ??= {};
  behavior.scaleUp.stabilizationWindowSeconds ??= 0;
  behavior.scaleUp.selectPolicy ??= "Max";
  behavior.scaleUp.policies ??= [
    { type: "Pods", value: 4, periodSeconds: 15 },
    { type: "Percent", value: 100, periodSeconds: 15 },
  ];
  // The window for scaling down comes from a flag of the controller, so it stays unset.
  behavior.scaleDown ??= {};
  behavior.scaleDown.selectPolicy ??= "Max";
  behavior.scaleDown.policies ??= [{ type: "Percent", value: 100, periodSeconds: 15 }];
}

export const defaultHorizontalPodAutoscaler: Defaults<HorizontalPodAutoscaler> = ({ spec }) => {
  if (!spec) return;
  spec.minReplicas ??= 1;
  if (!spec.metrics?.length) spec.metrics = [cpuMetric(defaultCpuUtilization)];
  if (spec.behavior) defaultBehavior(spec.behavior);
};
