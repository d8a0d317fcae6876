import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { HorizontalPodAutoscaler } from "../src/generated/index.js";

const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "web" };
const autoscaler = (spec: object) => ({ metadata: { name: "web" }, spec: { scaleTargetRef, maxReplicas: 3, ...spec } });
const judge = (spec: object, kubernetesVersion = "1.34") =>
  causes(HorizontalPodAutoscaler.validate(autoscaler(spec), { kubernetesVersion }));

it.each([
  [{ minReplicas: 4 }, "1.34", ["spec.maxReplicas Invalid"]],
  [{ minReplicas: 0 }, "1.34", ["spec.metrics Forbidden", "spec.minReplicas Invalid"]],
  [{ scaleTargetRef: { kind: "Deployment", name: "web" } }, "1.33", []],
  [{ scaleTargetRef: { kind: "Deployment", name: "web" } }, "1.34", ["spec.scaleTargetRef.apiVersion Invalid"]],
  [{ scaleTargetRef: { kind: "ReplicationController", name: "web" } }, "1.34", []],
  [{ behavior: { scaleUp: { policies: [] } } }, "1.34", ["spec.behavior.scaleUp.policies Required"]],
  [{ behavior: { scaleUp: { tolerance: -1 } } }, "1.34", []],
  [{ behavior: { scaleUp: { tolerance: -1 } } }, "1.35", ["spec.behavior.scaleUp.tolerance Invalid"]],
])("judges %j in %s", (spec, release, expected) => {
  expect(judge(spec, release)).toEqual(expected);
});

const metric = { name: "queue" };
const pods = { metric, target: { type: "AverageValue", averageValue: 1 } };

it.each([
  [{ type: "Pods", pods }, []],
  [{ pods }, ["type NotSupported", "type Required"]],
  [{ type: "Object", pods }, ["object Required"]],
  [{ type: "Pods", pods, resource: {} }, ["resource Forbidden"]],
  [{ type: "Pods", pods: { metric, target: { type: "Value", value: 1 } } }, ["pods.target.averageValue Required"]],
  [
    { type: "External", external: { metric, target: { ...pods.target, value: 1 } } },
    ["external.target.value Forbidden"],
  ],
  [
    { type: "Resource", resource: { name: "cpu", target: { type: "Mean", averageValue: 1 } } },
    ["resource.target.type Invalid"],
  ],
])("judges the metric %j", (given, expected) => {
  expect(judge({ metrics: [given] })).toEqual(expected.map((cause) => `spec.metrics[0].${cause}`));
});

it("lets an update keep a target without a group", () => {
  const old = autoscaler({ scaleTargetRef: { kind: "Deployment", name: "web" } });
  expect(causes(HorizontalPodAutoscaler.validateUpdate(old, old))).toEqual([]);
});

it("fills in the metric and both directions of a behavior", () => {
  expect(HorizontalPodAutoscaler.withDefaults(autoscaler({ behavior: {} })).spec).toMatchObject({
    minReplicas: 1,
    metrics: [{ resource: { name: "cpu", target: { averageUtilization: 80 } } }],
    behavior: {
      scaleUp: { stabilizationWindowSeconds: 0 },
      scaleDown: { policies: [{ type: "Percent", value: 100 }] },
    },
  });
});
