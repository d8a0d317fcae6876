import { all, each, fields, type Rule, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { dropCarrierAnnotations } from "../defaults/carrier-annotations.js";
import type { HorizontalPodAutoscaler, HorizontalPodAutoscalerSpec } from "../generated/types.js";
import { behavior } from "./behavior.js";
import { metricSpec } from "./metrics.js";
import { scaleTargetRef } from "./object-reference.js";
import { replicaBounds, replicaStatusUpdate, wakesFromZero } from "./replicas.js";

const spec: Rule<HorizontalPodAutoscalerSpec> = all(
  replicaBounds,
  fields({ scaleTargetRef, metrics: each(metricSpec), behavior }),
  when(({ minReplicas }) => minReplicas === 0, fields({ metrics: wakesFromZero })),
);

export const horizontalPodAutoscalerRules: KindRules<HorizontalPodAutoscaler> = {
  laxNameOnUpdate: true,
  prepare: dropCarrierAnnotations,
  always: fields({ spec }),
  statusUpdate: replicaStatusUpdate,
};
