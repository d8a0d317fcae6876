import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { StorageVersionMigration } from "../src/generated/index.js";

const migration = { metadata: { name: "pods" }, spec: { resource: { resource: "pods" } } };
const holding = (...types: string[]) => ({
  conditions: types.map((type) => ({ type, status: "True", reason: type, lastTransitionTime: "2025-03-04T05:06:07Z" })),
});

it("needs a resource", () => {
  expect(causes(StorageVersionMigration.validate({ metadata: migration.metadata }))).toEqual([
    "spec.resource.resource Required",
  ]);
});

it.each([
  [holding("Running"), holding("Succeeded"), []],
  [{}, holding("Running", "Failed"), ["status.conditions Invalid"]],
  [holding("Failed"), holding("Running"), ["status.conditions Invalid"]],
  [{}, { resourceVersion: "-1" }, ["status.resourceVersion Invalid"]],
  [{ resourceVersion: "1" }, { resourceVersion: "2" }, ["status.resourceVersion Invalid"]],
])("judges the status change from %j to %j", (was, now, expected) => {
  const [before, after] = [was, now].map((status) => ({ ...migration, status }));
  expect(causes(StorageVersionMigration.validateUpdate(before, after, { subresource: "status" }))).toEqual(expected);
});
