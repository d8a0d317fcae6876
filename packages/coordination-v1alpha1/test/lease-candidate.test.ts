import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { LeaseCandidate } from "../src/generated/index.js";

it.each([
  [["example.com/nearest", "example.com/nearest"], []],
  [["OldestEmulationVersion"], ["spec.binaryVersion Required", "spec.emulationVersion Required"]],
])("judges the strategies %j", (preferredStrategies, expected) => {
  const spec = { leaseName: "leader", preferredStrategies };
  expect(causes(LeaseCandidate.validate({ metadata: { name: "shop-0" }, spec }))).toEqual(expected);
});
