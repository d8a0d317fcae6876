/** The server converts this version to autoscaling/v2 before it validates, and names that version's fields. */

import type { MetricSpec } from "@kubewright/autoscaling-v2";
import {
  behavior,
  behaviorAnnotation,
  hasMalformedVersion,
  metricSpec,
  metricsAnnotation,
  replicaBounds,
  replicaStatusUpdate,
  scaleTargetRef,
  wakesFromZero,
} from "@kubewright/autoscaling-v2/shared";
import {
  all,
  type Check,
  type Draft,
  each,
  type FeatureGates,
  fields,
  gatesOf,
  positive,
  type Rule,
  ratcheting,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { annotatedBehavior } from "../annotations/behavior.js";
import { type Reader, readAnnotation } from "../annotations/loose-json.js";
import { annotatedMetrics, asMetricSpec } from "../annotations/metrics.js";
import { roundTrip } from "../annotations/round-trip.js";
import type { HorizontalPodAutoscaler } from "../generated/types.js";

type Autoscaler = Draft<HorizontalPodAutoscaler>;

const metricsOf = ({ metadata }: Autoscaler) =>
  (readAnnotation(metadata?.annotations?.[metricsAnnotation], annotatedMetrics) ?? []).map(asMetricSpec);

/** Checks the JSON in an annotation, which the server knows as `field`. */
function annotated<Value>(
  key: string,
  field: string,
  reader: (release: number, gates?: FeatureGates) => Reader<Value>,
  check: Check<Value>,
): Check<Autoscaler> {
  return ({ metadata }, at) => {
    const json = metadata?.annotations?.[key];
    if (json === undefined) return;
    const place = at.field("metadata", "annotations").entry(key);
    const value = readAnnotation(json, reader(at.release, gatesOf(at)));
    if (value === undefined)
      warn(
        place,
        "autoscaler/ignored-annotation",
        `is ignored, as it is not JSON of the right form; autoscaling/v2 has ${field}`,
      );
    else check(value, place.called(field).pinned());
  };
}

/** The rule on a metric looks for its excuse in `spec.metrics`, which this version keeps in an annotation. */
const annotatedMetric: Rule<MetricSpec> = ratcheting(
  (old: Autoscaler) => metricsOf(old).some(hasMalformedVersion) && hasMalformedVersion,
  metricSpec,
  ({ object, ...metric }, at) => {
    const { apiVersion, ...describedObject } = object?.describedObject ?? {};
    metricSpec({ ...metric, object: { ...object, describedObject } }, at);
  },
);

const cpuTarget: Check<Autoscaler> = (autoscaler, at) => {
  const percentage = autoscaler.spec?.targetCPUUtilizationPercentage;
  if (percentage === undefined) return;
  const index = at.separately(() => metricsOf(autoscaler).length);
  const place = at.field("spec", "targetCPUUtilizationPercentage");
  positive(percentage, place.called(`spec.metrics[${index}].resource.target.averageUtilization`));
};

export const horizontalPodAutoscalerRules: KindRules<HorizontalPodAutoscaler> = {
  laxNameOnUpdate: true,
  always: all(
    fields({ spec: all(replicaBounds, fields({ scaleTargetRef })) }),
    cpuTarget,
    annotated(
      metricsAnnotation,
      "spec.metrics",
      () => annotatedMetrics,
      each((metric, at) => annotatedMetric(asMetricSpec(metric), at)),
    ),
    annotated(behaviorAnnotation, "spec.behavior", annotatedBehavior, behavior),
    when(
      ({ spec }) => spec?.minReplicas === 0,
      (autoscaler, at) => wakesFromZero(metricsOf(autoscaler), at.field("spec", "minReplicas").renamed("metrics")),
    ),
  ),
  stored: roundTrip,
  statusUpdate: replicaStatusUpdate,
};
