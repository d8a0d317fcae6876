import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { ResourceSlice } from "../src/generated/index.js";

const slice = (spec: object) => ({
  metadata: { name: "gpus" },
  spec: { driver: "gpu.example.com", nodeName: "node-a", pool: { name: "rack/a", resourceSliceCount: 1 }, ...spec },
});
const judge = (spec: object, kubernetesVersion: string) =>
  causes(ResourceSlice.validate(slice(spec), { kubernetesVersion }));
const devices = (count: number, more = {}) => Array.from({ length: count }, (_, i) => ({ name: `gpu-${i}`, ...more }));
const taints = [{ key: "upkeep", effect: "None" }];
const counters = { memory: { value: 1 } };

it.each([
  [{ nodeName: undefined }, "1.34", ["spec Required"]],
  [{ allNodes: true }, "1.34", ["spec Invalid"]],
  [{ allNodes: false }, "1.34", ["spec.allNodes Invalid"]],
  [{ pool: { name: "a//b", resourceSliceCount: 1 } }, "1.34", ["spec.pool.name Invalid"]],
  [{ devices: devices(129) }, "1.34", ["spec.devices TooMany"]],
  [{ devices: devices(65, { taints }) }, "1.35", []],
  [{ devices: devices(65, { taints }) }, "1.36", ["spec.devices TooMany"]],
  [{ devices: devices(1), sharedCounters: [{ name: "board", counters }] }, "1.36", ["spec Invalid"]],
  [{ nodeName: undefined, perDeviceNodeSelection: true, devices: devices(1) }, "1.36", ["spec.devices[0] Required"]],
])("judges slice %#", (spec, release, expected) => {
  expect(judge(spec, release)).toEqual(expected);
});

const shared = (requestPolicy: object) => ({
  allowMultipleAllocations: true,
  capacity: { lanes: { value: 8, requestPolicy } },
});
const policy = ".capacity[lanes].requestPolicy";

it.each([
  [{ attributes: { "example.com/model": { version: "1.0.0" }, ok: { bool: false } } }, "1.34", undefined],
  [{ attributes: { model: {} } }, "1.34", ".attributes[model] Required"],
  [{ attributes: { "a-b": { int: 0 } } }, "1.34", ".attributes[a-b] Invalid"],
  [{ attributes: { firmware: { version: "1.0" } } }, "1.34", ".attributes[firmware].version Invalid"],
  [{ nodeName: "node-a" }, "1.36", " Invalid"],
  [{ bindingConditions: ["Ready"] }, "1.36", ".bindingFailureConditions Invalid"],
  [{ consumesCounters: [{ counterSet: "board" }] }, "1.36", ".consumesCounters[0].counters Required"],
  [shared({ default: 3, validRange: { min: 1, max: 7, step: 2 } }), "1.36", undefined],
  [shared({ default: 2, validRange: { min: 1, step: 2 } }), "1.36", `${policy}.validRange.step Invalid`],
  [shared({ default: 3, validValues: [1, 2] }), "1.36", `${policy}.validValues Invalid`],
  [shared({ validValues: [1] }), "1.36", `${policy}.default Required`],
  [{ ...shared({}), allowMultipleAllocations: false }, "1.36", `${policy} Forbidden`],
])("judges the device %j in %s", (device, release, fault) => {
  expect(judge({ devices: devices(1, device) }, release)).toEqual(fault ? [`spec.devices[0]${fault}`] : []);
});

it("stays on its node", () => {
  expect(causes(ResourceSlice.validateUpdate(slice({}), slice({ nodeName: "node-b" })))).toEqual([
    "spec.nodeName Invalid",
  ]);
});
