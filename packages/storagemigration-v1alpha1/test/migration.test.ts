import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { StorageVersionMigration } from "../src/generated/index.js";

const migration = (version?: string) => ({
  metadata: { name: "pods" },
  spec: { resource: { resource: "pods", version } },
});

it("needs a version, and keeps it", () => {
  expect(causes(StorageVersionMigration.validate(migration()))).toEqual(["spec.resource.version Required"]);
  expect(causes(StorageVersionMigration.validateUpdate(migration("v1"), migration("v2")))).toEqual(["version Invalid"]);
});
