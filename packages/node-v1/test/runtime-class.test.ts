import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { RuntimeClass } from "../src/generated/index.js";

const gvisor = { metadata: { name: "gvisor" }, handler: "runsc" };

it.each([
  [{}, []],
  [{ overhead: { podFixed: { cpu: "250m", "hugepages-2Mi": "2Mi" } } }, []],
  [
    { overhead: { podFixed: { gpu: "1", cpu: "-1" } } },
    ["overhead.limits[cpu] Invalid", "overhead.limits[gpu] Invalid"],
  ],
  [{ overhead: { podFixed: { "hugepages-2Mi": "2Mi" } } }, ["overhead Forbidden"]],
  [{ handler: "Runsc" }, ["handler Invalid"]],
  [{ handler: undefined }, ["handler Invalid"]],
  [{ scheduling: { nodeSelector: { "-a": "b" } } }, ["scheduling.nodeSelector Invalid"]],
  [{ scheduling: { tolerations: [{ key: "a" }, { key: "a" }] } }, ["scheduling.tolerations[1] Duplicate"]],
  [{ scheduling: { tolerations: [{ value: "a" }] } }, ["scheduling.tolerations.tolerations[0].operator Invalid"]],
])("judges %j", (change, expected) => {
  expect(causes(RuntimeClass.validate({ ...gvisor, ...change }))).toEqual(expected);
});

it("keeps the handler fixed", () => {
  expect(causes(RuntimeClass.validateUpdate(gvisor, { ...gvisor, handler: "kata" }))).toEqual(["handler Invalid"]);
  expect(causes(RuntimeClass.validateUpdate(gvisor, { ...gvisor, scheduling: {} }))).toEqual([]);
});
