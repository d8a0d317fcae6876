import { allChanges, type ChangeCheck, changes, fields, immutable, required } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { conditions } from "@kubewright/meta-v1/shared/conditions";
import type { StorageVersionMigration } from "../generated/types.js";
import { migrationStatusUpdate } from "./migration-status.js";

/** The server names a changed part of `spec.resource` by its last word alone. */
export const fixedPart: ChangeCheck<string | undefined> = (after, before, at) =>
  immutable(
    after,
    before,
    at.called((field) => field.replace("spec.resource.", "")),
  );

export const storageVersionMigrationRules: KindRules<StorageVersionMigration> = {
  always: fields({ spec: fields({ resource: fields({ resource: required }) }) }),
  update: changes({ spec: changes({ resource: changes({ group: fixedPart, resource: fixedPart }) }) }),
  statusUpdate: allChanges(changes({ status: migrationStatusUpdate }), ({ status }, _, at) =>
    conditions(status?.conditions ?? [], at.field("status", "conditions")),
  ),
};
