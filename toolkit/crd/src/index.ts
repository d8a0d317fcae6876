export { DefinitionError } from "./definition.js";
export { type CustomKindDefinition, type CustomResource, customKind, customKinds, defineCustomKind } from "./kinds.js";
