import {
  all,
  allChanges,
  changes,
  each,
  fields,
  type Rule,
  renamed,
  required,
  uniqueBy,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { conditionTime, conditionWithoutTime } from "@kubewright/meta-v1/shared/conditions";
import { fixedPart, migrationStatusUpdate } from "@kubewright/storagemigration-v1beta1/shared";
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
