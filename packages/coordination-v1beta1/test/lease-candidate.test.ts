import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { LeaseCandidate } from "../src/generated/index.js";

const candidate = (spec: object) => ({
  metadata: { name: "Shop_0" },
  spec: { leaseName: "leader", binaryVersion: "1.34.0", strategy: "example.com/nearest", ...spec },
});

it.each([
  [{ emulationVersion: "1.34.0-rc.1" }, []],
  [{ emulationVersion: "1.35.0" }, ["spec.binaryVersion Invalid"]],
  [{ binaryVersion: "1.34" }, ["spec.binaryVersion Invalid"]],
  [{ strategy: "OldestEmulationVersion" }, ["spec.emulationVersion Required"]],
  [{ strategy: "Nearest" }, ["spec.strategy.strategy NotSupported"]],
])("judges %j", (spec, expected) => {
  expect(causes(LeaseCandidate.validate(candidate(spec)))).toEqual(expected);
});

it("keeps its lease", () => {
  expect(causes(LeaseCandidate.validateUpdate(candidate({}), candidate({ leaseName: "other" })))).toEqual([
    "spec.leaseName Invalid",
  ]);
});
