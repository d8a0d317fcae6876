import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { IPAddress, ServiceCIDR } from "../src/generated/index.js";

const spec = { parentRef: { resource: "services", name: "web" } };
const ranges = (...cidrs: string[]) => ({ metadata: { name: "extra" }, spec: { cidrs } });
const [v4, v6] = ["192.0.2.0/24", "2001:db8::/64"];

it.each([
  ["192.168.1.5", "1.34", true],
  ["2001:db8::1", "1.34", true],
  ["10.01.2.3", "1.34", false],
  ["2001:db8:0:0:0::1", "1.34", false],
  ["::ffff:192.0.2.1", "1.32", true],
  ["::ffff:192.0.2.1", "1.33", false],
])("the name %s is valid in %s: %s", (name, kubernetesVersion, valid) => {
  expect(IPAddress.validate({ metadata: { name }, spec }, { kubernetesVersion }).valid).toBe(valid);
});

it("takes generateName for the whole address", () => {
  expect(causes(IPAddress.validate({ metadata: { generateName: "192.0.2.1" }, spec }))).toEqual([]);
});

it("needs a parent, and keeps it", () => {
  const metadata = { name: "192.0.2.1" };
  const moved = { metadata, spec: { parentRef: { ...spec.parentRef, name: "other" } } };
  expect(causes(IPAddress.validate({ metadata }))).toEqual(["spec.parentRef Required"]);
  expect(causes(IPAddress.validateUpdate({ metadata, spec }, moved))).toEqual(["spec.parentRef Invalid"]);
});

it.each([
  [[v6, v4], "1.34", []],
  [[], "1.34", ["spec.cidrs Required"]],
  [[v4, v6, "x"], "1.34", ["spec.cidrs Invalid"]],
  [[v4, "10.0.0.0/8"], "1.34", ["spec.cidrs Invalid"]],
  [["192.0.2.1/24"], "1.34", ["spec.cidrs[0] Invalid"]],
  [[v4, "x"], "1.34", ["spec.cidrs[1] Invalid"]],
  [[v4, "x"], "1.32", ["spec.cidrs Invalid"]],
])("judges the ranges %j in %s", (cidrs, kubernetesVersion, expected) => {
  expect(causes(ServiceCIDR.validate(ranges(...cidrs), { kubernetesVersion }))).toEqual(expected);
});

it.each([
  [[v4], [v4, v6], "1.33", []],
  [[v4], [v4, v6], "1.32", ["spec.cidrs Invalid"]],
  [[v4], [v6, v4], "1.33", ["spec.cidrs[0] Invalid"]],
  [[v4, v6], [v4], "1.33", ["spec.cidrs Invalid"]],
])("judges the change from %j to %j in %s", (before, after, kubernetesVersion, expected) => {
  expect(causes(ServiceCIDR.validateUpdate(ranges(...before), ranges(...after), { kubernetesVersion }))).toEqual(
    expected,
  );
});

it("only warns of a malformed condition, which the server stores", () => {
  const condition = { type: "Ready", status: "Yes", reason: "Up", lastTransitionTime: "2025-03-04T05:06:07Z" };
  const after = { ...ranges(v4), status: { conditions: [condition] } };
  const result = ServiceCIDR.validateUpdate(ranges(v4), after, { subresource: "status", kubernetesVersion: "1.33" });
  expect(result.valid).toBe(true);
  expect(warnings(result)).toContain("status.conditions[0].status");
});
