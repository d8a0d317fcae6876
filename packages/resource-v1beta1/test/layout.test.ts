import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { ResourceClaim, ResourceSlice } from "../src/generated/index.js";

const metadata = { name: "gpus" };

it.each([
  ["1.32", "spec.devices.requests[0].count"],
  ["1.33", "spec.devices.requests[0].exactly.count"],
])("names a request's field as %s does", (kubernetesVersion, field) => {
  const requests = [{ name: "gpu", deviceClassName: "gpu", count: -1 }];
  const { issues } = ResourceClaim.validate({ metadata, spec: { devices: { requests } } }, { kubernetesVersion });
  expect(issues).toMatchObject([{ field, path: ["spec", "devices", "requests", 0, "count"] }]);
});

it.each([
  [undefined, "1.32", ["spec.devices[0].basic Required"]],
  [undefined, "1.33", []],
  [{ attributes: { a: {} } }, "1.32", ["spec.devices[0].basic.attributes[a] Required"]],
  [{ attributes: { a: {} } }, "1.33", ["spec.devices[0].attributes[a] Required"]],
])("judges the details %j in %s", (basic, kubernetesVersion, expected) => {
  const spec = {
    driver: "a",
    allNodes: true,
    pool: { name: "a", resourceSliceCount: 1 },
    devices: [{ name: "a", basic }],
  };
  expect(causes(ResourceSlice.validate({ metadata, spec }, { kubernetesVersion }))).toEqual(expected);
});
