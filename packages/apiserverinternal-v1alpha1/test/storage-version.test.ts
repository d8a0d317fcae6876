import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { StorageVersion } from "../src/generated/index.js";

const metadata = { name: "apps.deployments" };
const server = { apiServerID: "a", encodingVersion: "apps/v1", decodableVersions: ["apps/v1"] };
const agreed = (...storageVersions: object[]) => ({ storageVersions, commonEncodingVersion: "apps/v1" });

it("is named after a group and a resource", () => {
  expect(causes(StorageVersion.validate({ metadata }))).toEqual([]);
  expect(causes(StorageVersion.validate({ metadata: { name: "deployments" } }))).toEqual(["metadata.name Invalid"]);
});

it.each([
  [agreed(server), []],
  [{ storageVersions: [server] }, ["status.commonEncodingVersion Invalid"]],
  [agreed(server, server), ["status.storageVersions[1].apiServerID Duplicate"]],
  [agreed({ ...server, servedVersions: ["apps/v2"] }), ["status.storageVersions[0].servedVersions[0] Invalid"]],
  [{ conditions: [{ type: "Equal", status: "True", reason: "Same" }] }, ["status[0].message Required"]],
])("judges the status %j", (status, expected) => {
  expect(causes(StorageVersion.validateUpdate({ metadata }, { metadata, status }, { subresource: "status" }))).toEqual(
    expected,
  );
});
