export { defineCustomResource } from "./define-custom-resource.js";
export type { CustomResourceOptions, DefinedKind, DefinedObject } from "./types.js";
