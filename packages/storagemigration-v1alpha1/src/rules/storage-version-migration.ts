import { all, allChanges, changes, each, fields, type Rule, renamed, required, uniqueBy } from "@kubewright/core-utils";
import { conditionTime, conditionWithoutTime } from "@kubewright/meta-v1/internal/rules/conditions";
import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import { migrationStatusUpdate } from "@kubewright/storagemigration-v1beta1/internal/rules/migration-status";
import { fixedPart } from "@kubewright/storagemigration-v1beta1/internal/rules/storage-version-migration";
import type { MigrationCondition, StorageVersionMigration } from "../generated/types.js";

const conditions: Rule<MigrationCondition[]> = all(
  uniqueBy("type"),
  each(all(conditionWithoutTime, fields({ lastUpdateTime: renamed("lastTransitionTime", conditionTime) }))),
);

export const storageVersionMigrationRules: KindRules<StorageVersionMigration> = {
  always: fields({ spec: fields({ resource: fields({ resource: required, version: required }) }) }),
  update: changes({
    spec: changes({ resource: changes({ group: fixedPart, version: fixedPart, resource: fixedPart }) }),
  }),
  statusUpdate: allChanges(changes({ status: migrationStatusUpdate }), ({ status }, _, at) =>
    conditions(status?.conditions ?? [], at.field("status", "conditions")),
  ),
};
