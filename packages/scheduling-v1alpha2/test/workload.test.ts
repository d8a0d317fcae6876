import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { PodGroup, Workload } from "../src/generated/index.js";

const metadata = { name: "training" };
const group = { name: "workers", schedulingPolicy: { gang: { minCount: 2 } } };

it.each([
  [[group], []],
  [[], ["spec.podGroupTemplates Required"]],
  [Array(9).fill(group), ["spec.podGroupTemplates TooMany"]],
  [[group, group], ["spec.podGroupTemplates[1] Duplicate"]],
  [[{ name: "workers" }], ["spec.podGroupTemplates[0].schedulingPolicy Invalid"]],
])("judges the templates %j", (podGroupTemplates, expected) => {
  expect(causes(Workload.validate({ metadata, spec: { podGroupTemplates } }))).toEqual(expected);
});

it("checks a group's policy, and keeps it", () => {
  const sized = (minCount: number) => ({ metadata, spec: { schedulingPolicy: { gang: { minCount } } } });
  expect(causes(PodGroup.validate(sized(-1)))).toEqual(["spec.schedulingPolicy.gang.minCount Invalid"]);
  expect(causes(PodGroup.validateUpdate(sized(1), sized(2)))).toEqual(["spec.schedulingPolicy Invalid"]);
});
