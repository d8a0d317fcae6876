import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { DeviceClass, ResourceClaim, ResourceClaimTemplate } from "../src/generated/index.js";

const metadata = { name: "training" };
const exactly = { deviceClassName: "gpu.example.com" };
const gpu = { name: "gpu", exactly };
const claim = (devices: object) => ({ metadata, spec: { devices: { requests: [gpu], ...devices } } });
const options = { kubernetesVersion: "1.34" };
const asking = (more: object) => ({ requests: [{ name: "gpu", exactly: { ...exactly, ...more } }] });

it.each([
  [
    {
      requests: [{ name: "any", firstAvailable: [{ name: "a", ...exactly }] }],
      constraints: [{ requests: ["any/a"], matchAttribute: "a/b" }],
    },
    undefined,
  ],
  [{ constraints: [{ distinctAttribute: "example.com/node" }] }, undefined],
  [{ requests: [{ name: "gpu" }] }, "requests[0] Required"],
  [{ requests: [gpu, gpu] }, "requests[1].name Duplicate"],
  [{ requests: [{ ...gpu, firstAvailable: [{ name: "a", ...exactly }] }] }, "requests[0] Invalid"],
  [asking({ allocationMode: "All", count: 1 }), "requests[0].exactly.count Invalid"],
  [asking({ selectors: [{}] }), "requests[0].exactly.selectors[0].cel Required"],
  [asking({ tolerations: [{ operator: "Exists", value: "a" }] }), "requests[0].exactly.tolerations[0].value Invalid"],
  [{ constraints: [{ requests: ["tpu"], matchAttribute: "a/b" }] }, "constraints[0].requests[0] Invalid"],
  [{ constraints: [{ matchAttribute: "node" }] }, "constraints[0].matchAttribute Invalid"],
  [{ config: [{ opaque: { driver: "a", parameters: [] } }] }, "config[0].opaque.parameters Invalid"],
  [
    { config: [{ opaque: { driver: "a", parameters: { a: "x".repeat(10240) } } }] },
    "config[0].opaque.parameters TooLong",
  ],
])("judges claim %#", (devices, fault) => {
  expect(causes(ResourceClaim.validate(claim(devices), options))).toEqual(fault ? [`spec.devices.${fault}`] : []);
});

it("warns that admin access depends on the namespace", () => {
  const result = ResourceClaim.validate(claim(asking({ adminAccess: true })), options);
  expect(warnings(result)).toEqual(["spec.devices.requests[0].exactly.adminAccess"]);
});

it("compares specs after defaults", () => {
  expect(causes(ResourceClaim.validateUpdate(claim({}), claim(asking({ count: 1 }))))).toEqual([]);
  expect(causes(ResourceClaim.validateUpdate(claim({}), claim(asking({ count: 2 }))))).toEqual(["spec Invalid"]);
});

it("does not ask a patch for the requests that it names", () => {
  const patch = {
    metadata,
    spec: { devices: { constraints: [{ requests: ["gpu"], matchAttribute: "example.com/model" }] } },
  };
  expect(causes(ResourceClaim.validate(patch, { partial: true }))).toEqual([]);
});

const device = { driver: "gpu.example.com", pool: "node-a", device: "gpu-0" };
const allocated = (request: string) => ({ allocation: { devices: { results: [{ request, ...device }] } } });

it.each([
  [{}, { ...allocated("gpu"), devices: [device] }, []],
  [{ ...allocated("gpu"), devices: [device] }, { devices: [device] }, []],
  [{}, { devices: [device] }, ["status.devices[0] Invalid"]],
  [{}, allocated("tpu"), ["status.allocation.devices.results[0].request Invalid"]],
  [allocated("gpu"), { allocation: {} }, ["status.allocation Invalid"]],
  [{}, { reservedFor: [{ resource: "pods", name: "a", uid: "b" }] }, ["status.reservedFor Forbidden"]],
])("judges status change %#", (was, now, expected) => {
  const [before, after] = [was, now].map((status) => ({ ...claim({}), status }));
  expect(causes(ResourceClaim.validateUpdate(before, after, { ...options, subresource: "status" }))).toEqual(expected);
});

it("takes only labels and annotations in a template's metadata", () => {
  const spec = { metadata: { name: "a", labels: { a: "b" } } };
  expect(causes(ResourceClaimTemplate.validate({ metadata, spec }))).toEqual(["spec.metadata.name Forbidden"]);
});

it("checks a class's extended resource once its gate is on", () => {
  const object = { metadata, spec: { extendedResourceName: "gpu" } };
  expect(causes(DeviceClass.validate(object, options))).toEqual([]);
  expect(causes(DeviceClass.validate(object, { kubernetesVersion: "1.36" }))).toEqual([
    "spec.extendedResourceName Invalid",
  ]);
});
