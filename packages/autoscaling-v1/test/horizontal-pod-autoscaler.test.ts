import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { HorizontalPodAutoscaler, Scale } from "../src/generated/index.js";

const [metrics, behavior] = ["autoscaling.alpha.kubernetes.io/metrics", "autoscaling.alpha.kubernetes.io/behavior"];
const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "web" };
const pods = '{"type":"Pods","pods":{"metricName":"hits","targetAverageValue":"500m"}}';

const autoscaler = (annotations: Record<string, string>, targetCPUUtilizationPercentage?: number) => ({
  metadata: { name: "web", annotations },
  spec: { scaleTargetRef, maxReplicas: 3, targetCPUUtilizationPercentage },
});

it.each([
  [{}, 0, ["spec.metrics[0].resource.target.averageUtilization Invalid"]],
  [{ [metrics]: `[${pods}]` }, 0, ["spec.metrics[1].resource.target.averageUtilization Invalid"]],
  [
    { [metrics]: '[{"TYPE":"Pods","pods":{"metricName":"a"},"x":1}]' },
    50,
    ["spec.metrics[0].pods.target.averageValue Invalid"],
  ],
  [{ [behavior]: '{"scaleUp":{}}' }, 50, ["spec.behavior.scaleUp.policies Required"]],
])("judges %j with a target of %d", (annotations, percentage, expected) => {
  expect(causes(HorizontalPodAutoscaler.validate(autoscaler(annotations, percentage)))).toEqual(expected);
});

it("points at the annotation", () => {
  const { issues } = HorizontalPodAutoscaler.validate(autoscaler({ [behavior]: '{"scaleUp":{}}' }));
  expect(issues.map(({ path }) => path)).toEqual([["metadata", "annotations", behavior]]);
});

it.each(["not json", '[{"type":1}]', "{}"])("warns that %s is ignored", (json) => {
  const result = HorizontalPodAutoscaler.validate(autoscaler({ [metrics]: json }));
  expect(result.valid).toBe(true);
  expect(warnings(result)).toEqual([`metadata.annotations[${metrics}]`]);
});

it("defaults the CPU target only where there is no metric", () => {
  const cpu = '{"type":"Resource","resource":{"name":"cpu","targetAverageUtilization":5}}';
  const stored = (json: string) => HorizontalPodAutoscaler.withDefaults(autoscaler({ [metrics]: json }));
  expect(stored("[]").spec.targetCPUUtilizationPercentage).toBe(80);
  expect(stored(`[${pods}]`).spec.targetCPUUtilizationPercentage).toBeUndefined();
  expect(stored(`[${cpu}, ${pods}]`)).toMatchObject(autoscaler({ [metrics]: `[${pods}]` }, 5));
});

it("refuses a negative scale", () => {
  expect(causes(Scale.validate({ metadata: { name: "web" }, spec: { replicas: -1 } }))).toEqual([
    "spec.replicas Invalid",
  ]);
});
