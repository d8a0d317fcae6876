export { createChecker } from "./checker.js";
export { type CodeExplanation, explainCode, issueCodes } from "./codes/index.js";
export { findInstalledKind } from "./kinds/installed.js";
export { definitionFromSchema } from "./kinds/json-schema.js";
export type * from "./types.js";
