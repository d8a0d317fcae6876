import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Eviction, PodDisruptionBudget } from "../src/generated/index.js";

const metadata = { name: "Any_Name" };

it.each([
  [{ minAvailable: "100%" }, []],
  [{ minAvailable: 0, maxUnavailable: 0 }, ["spec Invalid"]],
  [{ minAvailable: "1" }, ["spec.minAvailable Invalid"]],
  [{ maxUnavailable: "101%" }, ["spec.maxUnavailable Invalid"]],
  [{ unhealthyPodEvictionPolicy: "" }, ["spec.unhealthyPodEvictionPolicy NotSupported"]],
])("judges the budget %j", (spec, expected) => {
  expect(causes(PodDisruptionBudget.validate({ metadata, spec }))).toEqual(expected);
});

it("lets an update keep a selector that older releases took", () => {
  const old = { metadata, spec: { selector: { matchExpressions: [{ key: "a", operator: "In", values: ["-"] }] } } };
  expect(PodDisruptionBudget.validate(old).valid).toBe(false);
  expect(PodDisruptionBudget.validateUpdate(old, old).valid).toBe(true);
});

it("checks the counts in a status", () => {
  const after = { metadata, status: { expectedPods: -1 } };
  expect(causes(PodDisruptionBudget.validateUpdate({ metadata }, after, { subresource: "status" }))).toEqual([
    "status.expectedPods Invalid",
  ]);
});

it.each([
  [{ propagationPolicy: "Orphan" }, []],
  [{ dryRun: ["Some"] }, ["dryRun NotSupported"]],
  [{ propagationPolicy: "Later" }, ["propagationPolicy NotSupported"]],
  [{ propagationPolicy: "Orphan", orphanDependents: true }, ["propagationPolicy Invalid"]],
])("judges an eviction with %j", (deleteOptions, expected) => {
  expect(causes(Eviction.validate({ metadata, deleteOptions }))).toEqual(expected);
});
