/** The metrics that an annotation holds, and what autoscaling/v2 calls them. */

import type { CrossVersionObjectReference, MetricSpec, MetricTarget } from "@kubewright/autoscaling-v2";
import type { Draft } from "@kubewright/core-utils";
import { int32, list, quantity, type Reader, struct, text, textMap } from "./loose-json.js";

interface Usage {
  name?: string;
  targetAverageUtilization?: number;
  targetAverageValue?: string;
}

/** The fields that rules read. Selectors are only carried along. */
export interface AnnotatedMetric {
  type?: string;
  object?: {
    target?: Draft<CrossVersionObjectReference>;
    metricName?: string;
    targetValue?: string;
    averageValue?: string;
  };
  pods?: { metricName?: string; targetAverageValue?: string };
  resource?: Usage;
  containerResource?: Usage & { container?: string };
  external?: { metricName?: string; targetValue?: string; targetAverageValue?: string };
}

const selector = struct({
  matchLabels: textMap,
  matchExpressions: list(struct({ key: text, operator: text, values: list(text, "") }, { key: "", operator: "" }), {}),
});

const usage = { name: text, targetAverageUtilization: int32, targetAverageValue: quantity };

const metric = struct({
  type: text,
  object: struct(
    {
      target: struct({ kind: text, name: text, apiVersion: text }),
      metricName: text,
      targetValue: quantity,
      selector,
      averageValue: quantity,
    },
    { target: {}, targetValue: 0 },
  ),
  pods: struct({ metricName: text, targetAverageValue: quantity, selector }, { targetAverageValue: 0 }),
  resource: struct(usage),
  containerResource: struct({ ...usage, container: text }),
  external: struct({ metricName: text, metricSelector: selector, targetValue: quantity, targetAverageValue: quantity }),
});

export const annotatedMetrics: Reader<AnnotatedMetric[]> = list(metric, {});

/** This version has no type on a target, and the rules take any type with any amount. */
const target = (amounts: Draft<MetricTarget>): Draft<MetricTarget> => ({ type: "Value", ...amounts });

function usageTarget(source: Usage): Draft<MetricTarget> {
  return target({ averageUtilization: source.targetAverageUtilization, averageValue: source.targetAverageValue });
}

export function asMetricSpec({
  type,
  object,
  pods,
  resource,
  containerResource,
  external,
}: AnnotatedMetric): Draft<MetricSpec> {
  return {
    type,
    object: object && {
      describedObject: object.target,
      metric: { name: object.metricName },
      target: target({ value: object.targetValue, averageValue: object.averageValue }),
    },
    pods: pods && { metric: { name: pods.metricName }, target: target({ averageValue: pods.targetAverageValue }) },
    resource: resource && { name: resource.name, target: usageTarget(resource) },
    containerResource: containerResource && {
      name: containerResource.name,
      container: containerResource.container,
      target: usageTarget(containerResource),
    },
    external: external && {
      metric: { name: external.metricName },
      target: target({ value: external.targetValue, averageValue: external.targetAverageValue }),
    },
  };
}
