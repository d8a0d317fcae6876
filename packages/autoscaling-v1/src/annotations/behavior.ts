/** The scaling behavior that an annotation holds. */

import type { HorizontalPodAutoscalerBehavior, HPAScalingRules } from "@kubewright/autoscaling-v2";
import type { Draft } from "@kubewright/core-utils";
import { type FeatureGates, isGateOnIn } from "@kubewright/core-utils/rules";
import { int32, list, quantity, type Reader, struct, text } from "./loose-json.js";

type Behavior = Draft<HorizontalPodAutoscalerBehavior>;

const policies = list(struct({ type: text, value: int32, periodSeconds: int32 }), {});
const withoutTolerance = { stabilizationWindowSeconds: int32, selectPolicy: text, policies };

/** A tolerance is dropped while the feature gate HPAConfigurableTolerance is off. */
export function annotatedBehavior(release: number, gates?: FeatureGates): Reader<Behavior> {
  const rules = isGateOnIn(release, gates, "HPAConfigurableTolerance")
    ? struct({ ...withoutTolerance, tolerance: quantity })
    : struct(withoutTolerance);
  return struct({ scaleUp: rules, scaleDown: rules });
}

/** The server writes this annotation with capitals, and with null for what is not set. */
export function writeBehavior({ scaleUp, scaleDown }: Behavior, release: number): string {
  const written = (rules: Draft<HPAScalingRules> = {}): object => ({
    StabilizationWindowSeconds: rules.stabilizationWindowSeconds ?? null,
    SelectPolicy: rules.selectPolicy,
    Policies: rules.policies?.map(({ type, value, periodSeconds }) => ({
      Type: type,
      Value: value,
      PeriodSeconds: periodSeconds,
    })),
    ...(release >= 33 && { Tolerance: rules.tolerance ?? null }),
  });
  return JSON.stringify({ ScaleUp: written(scaleUp), ScaleDown: written(scaleDown) });
}
