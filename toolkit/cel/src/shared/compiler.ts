/** For sibling packages: checking an expression and estimating its cost. Does not load the evaluator. */
export { type Checked, check, describeCompileError } from "../compiler/check.js";
export { estimateCost } from "../compiler/estimate.js";
export { BOOL, INT, named, objectOf, resultFault, STRING, type Type } from "../compiler/types.js";
export { runCheck } from "../expressions/run-check.js";
export { type Found, find } from "../expressions/source.js";
export { RESERVED_WORDS } from "../syntax/parse.js";
export { CompileError } from "../syntax/syntax.js";
