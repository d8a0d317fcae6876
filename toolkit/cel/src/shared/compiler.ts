/** For sibling packages: checking an expression and estimating its cost. Does not load the evaluator. */
export type { Checked } from "../compiler/check.js";
export { FUNCTIONS } from "../compiler/declarations.js";
export type { Signature } from "../compiler/signatures.js";
export { BOOL, DYN, INT, named, objectOf, STRING, type Type } from "../compiler/types.js";
export { describeExcess } from "../cost/describe.js";
export { estimateCost } from "../cost/estimate.js";
export { KEYS, type SizeLimits, VALUES } from "../cost/trail.js";
export { runCheck } from "../expressions/run-check.js";
export { compileRatcheting, compileSource, type Found, type Refusal, valuesAt } from "../expressions/source.js";
export { holdsUnknown } from "../expressions/stored.js";
export { RESERVED_WORDS } from "../syntax/parse.js";
