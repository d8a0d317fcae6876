import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  required: ["StorageVersionMigration.spec", "GroupVersionResource.resource", "GroupVersionResource.version"],
  zero: {
    "v1beta1/StorageVersionMigration.spec": "written",
    "v1beta1/StorageVersionMigration.status": "written",
    "v1beta1/StorageVersionMigrationStatus.resourceVersion": "omitted",
  },
  kinds: {
    "v1alpha1/StorageVersionMigration": { since: 30, gate: { name: "StorageVersionMigrator" } },
    "v1beta1/StorageVersionMigration": { gate: { name: "StorageVersionMigrator" } },
  },
};
