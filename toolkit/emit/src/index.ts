export * from "./facts.js";
export { type EmitOptions, emitGroup, generatedHeader } from "./group.js";
export { camelCase, docComment, kebabCase, literal } from "./syntax.js";
