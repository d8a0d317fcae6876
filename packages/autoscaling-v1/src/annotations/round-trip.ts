import {
  behaviorAnnotation,
  defaultBehavior,
  defaultCpuUtilization,
  dropCarrierAnnotations,
  metricsAnnotation,
} from "@kubewright/autoscaling-v2/shared";
import type { Defaults } from "@kubewright/core-utils";
import type { HorizontalPodAutoscaler } from "../generated/types.js";
import { annotatedBehavior, writeBehavior } from "./behavior.js";
import { readAnnotation } from "./loose-json.js";
import { type AnnotatedMetric, annotatedMetrics } from "./metrics.js";

const cpuUtilization = ({ type, resource }: AnnotatedMetric): number | undefined =>
  type === "Resource" && resource?.name === "cpu" ? resource.targetAverageUtilization : undefined;

/** The server stores an autoscaler as autoscaling/v2, with that version's defaults, and converts it back. */
export const roundTrip: Defaults<HorizontalPodAutoscaler> = (autoscaler, release, gates) => {
  const { spec = {}, metadata: { annotations = {} } = {} } = autoscaler;
  const metrics = readAnnotation(annotations[metricsAnnotation], annotatedMetrics) ?? [];
  const behavior = readAnnotation(annotations[behaviorAnnotation], annotatedBehavior(release, gates));
  dropCarrierAnnotations(autoscaler, release);

  const others = metrics.filter((metric) => cpuUtilization(metric) === undefined);
  if (others.length > 0) annotations[metricsAnnotation] = JSON.stringify(others);
  spec.targetCPUUtilizationPercentage =
    metrics.map(cpuUtilization).find((percentage) => percentage !== undefined) ??
    spec.targetCPUUtilizationPercentage ??
    (metrics.length === 0 ? defaultCpuUtilization : undefined);

  if (behavior?.scaleUp || behavior?.scaleDown) {
    defaultBehavior(behavior);
    annotations[behaviorAnnotation] = writeBehavior(behavior, release);
  }
};
