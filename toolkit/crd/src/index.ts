export { type DefinedVersion, DefinitionError, definedVersions } from "./definition.js";
export { type CustomKindDefinition, type CustomResource, customKind, customKinds, defineCustomKind } from "./kinds.js";
