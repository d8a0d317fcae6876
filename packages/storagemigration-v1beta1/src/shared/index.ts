/** What the group's other versions share with this one. */

export { migrationStatusUpdate } from "../rules/migration-status.js";
export { fixedPart } from "../rules/storage-version-migration.js";
