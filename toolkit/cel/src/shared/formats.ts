/** For sibling packages: text as Go and OpenAPI read it. Loads neither the compiler nor the evaluator. */
export { parseDuration } from "../formats/duration.js";
export { fingerprint } from "../formats/fingerprint.js";
export { OPENAPI_FORMATS, type StringFormat, uuid } from "../formats/openapi.js";
export { compilePattern, patternFault } from "../formats/pattern.js";
export { parseDate, parseTimestamp } from "../formats/time.js";
