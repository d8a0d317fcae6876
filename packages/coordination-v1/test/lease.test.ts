import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Lease } from "../src/generated/index.js";

it.each([
  [{ leaseTransitions: 0, strategy: "dropped" }, []],
  [{ leaseDurationSeconds: 0 }, ["spec.leaseDurationSeconds Invalid"]],
  [{ leaseTransitions: -1 }, ["spec.leaseTransitions Invalid"]],
])("judges %j", (spec, expected) => {
  expect(causes(Lease.validate({ metadata: { name: "leader" }, spec }))).toEqual(expected);
});
