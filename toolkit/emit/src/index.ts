export * from "./facts.js";
export { type EmitOptions, emitGroup, generatedHeader } from "./group.js";
export { camelCase, docComment, kebabCase, literal, literalLines } from "./syntax.js";
