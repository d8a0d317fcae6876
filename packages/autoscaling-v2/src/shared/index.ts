/** What the group's other versions share with this one. */

export { behaviorAnnotation, dropCarrierAnnotations, metricsAnnotation } from "../defaults/carrier-annotations.js";
export { defaultBehavior, defaultCpuUtilization } from "../defaults/horizontal-pod-autoscaler.js";
export { behavior } from "../rules/behavior.js";
export { metricSpec } from "../rules/metrics.js";
export { hasMalformedVersion, scaleTargetRef } from "../rules/object-reference.js";
export { replicaBounds, replicaStatusUpdate, wakesFromZero } from "../rules/replicas.js";
