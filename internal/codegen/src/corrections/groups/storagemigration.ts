import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: {
    "v1alpha1/StorageVersionMigration": { since: 30, gate: { name: "StorageVersionMigrator" } },
    "v1beta1/StorageVersionMigration": { gate: { name: "StorageVersionMigrator" } },
  },
};
