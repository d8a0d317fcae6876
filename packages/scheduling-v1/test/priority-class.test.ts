import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { PriorityClass } from "../src/generated/index.js";

it.each([
  ["urgent", { value: 1_000_000_000 }, []],
  ["urgent", { value: 1_000_000_001 }, ["value Forbidden"]],
  ["urgent", { preemptionPolicy: "" }, ["preemptionPolicy Required"]],
  ["system-mine", { value: 1 }, ["metadata.name Forbidden"]],
  ["system-node-critical", { value: 2_000_001_000 }, []],
  ["system-node-critical", { value: 2_000_000_000 }, ["metadata.name Forbidden"]],
])("judges %s with %j", (name, rest, expected) => {
  expect(causes(PriorityClass.validate({ metadata: { name }, ...rest }))).toEqual(expected);
});

it.each([
  [{ description: "new", preemptionPolicy: "PreemptLowerPriority" }, []],
  [{ metadata: { name: "urgent", generateName: "A_" } }, []],
  [{ metadata: { name: "urgent", finalizers: ["cleanup"] } }, ["metadata.finalizers[0] Invalid"]],
  [{ value: 2 }, ["value Forbidden"]],
  [{ preemptionPolicy: "Never" }, ["preemptionPolicy Invalid"]],
])("judges the change %j", (change, expected) => {
  const before = { metadata: { name: "urgent" }, value: 1 };
  expect(causes(PriorityClass.validateUpdate(before, { ...before, ...change }))).toEqual(expected);
});
