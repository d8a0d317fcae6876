import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import {
  DeviceTaintRule,
  PodSchedulingContext,
  ResourceClaim,
  ResourceClaimTemplate,
  ResourcePoolStatusRequest,
} from "../src/generated/index.js";

const metadata = { name: "upkeep" };
const taint = { key: "upkeep", effect: "NoExecute" };

it.each([
  [{ taint, deviceSelector: {} }, "1.34", []],
  [{ taint: { key: "upkeep" } }, "1.34", ["spec.taint.effect Required"]],
  [{ taint: { ...taint, effect: "None" } }, "1.34", ["spec.taint.effect NotSupported"]],
  [{ taint: { ...taint, effect: "None" } }, "1.35", []],
  [{ taint, deviceSelector: { pool: "" } }, "1.34", ["spec.deviceSelector.pool Required"]],
])("judges the taint rule %j in %s", (spec, kubernetesVersion, expected) => {
  expect(causes(DeviceTaintRule.validate({ metadata, spec }, { kubernetesVersion }))).toEqual(expected);
});

it("lists a potential node once", () => {
  expect(causes(PodSchedulingContext.validate({ metadata, spec: { potentialNodes: ["a", "a"] } }))).toEqual([
    "spec.potentialNodes[1] Duplicate",
  ]);
});

it("bounds and defaults the number of pools asked for", () => {
  const request = (limit?: number) => ({ metadata, spec: { driver: "gpu.example.com", limit } });
  expect(ResourcePoolStatusRequest.withDefaults(request()).spec.limit).toBe(100);
  expect(causes(ResourcePoolStatusRequest.validate(request(1001)))).toEqual(["spec.limit Invalid"]);
});

it("drops a claim's controller, but checks a template's", () => {
  const [spec, options] = [{ controller: "a/b" }, { kubernetesVersion: "1.31" }];
  expect(causes(ResourceClaim.validate({ metadata, spec }, options))).toEqual([]);
  expect(causes(ResourceClaimTemplate.validate({ metadata, spec: { spec } }, options))).toEqual([
    "spec.spec.controller Invalid",
  ]);
});

it("checks a claim's controller where its gate is on", () => {
  const options = { kubernetesVersion: "1.31", featureGates: { DRAControlPlaneController: true } };
  const causesOf = (spec: object) => causes(ResourceClaim.validate({ metadata, spec }, options));
  expect(causesOf({ controller: "a/b" })).toEqual(["spec.controller Invalid"]);
  expect(causesOf({})).toEqual([]);
});

it("sees no change in an added adminAccess: false before 1.32", () => {
  const claim = (more: object) => ({
    metadata,
    spec: { devices: { requests: [{ name: "card", deviceClassName: "cards", ...more }] } },
  });
  const causesOf = (adminAccess: boolean) =>
    causes(ResourceClaim.validateUpdate(claim({}), claim({ adminAccess }), { kubernetesVersion: "1.31" }));
  expect(causesOf(false)).toEqual([]);
  expect(causesOf(true)).toEqual(["spec Invalid"]);
});
