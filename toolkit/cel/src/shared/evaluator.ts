/** For sibling packages: running a checked expression, and the values that it runs on. */

export { identify } from "../evaluator/equality.js";
export { computedMessage } from "../evaluator/message.js";
export { RUN_LIMITS } from "../evaluator/prices.js";
export { compile, type Outcome, type Program } from "../evaluator/program.js";
export {
  carry,
  duration,
  entriesOf,
  fail,
  type ItemIdentity,
  listOf,
  mapOf,
  optional,
  type SchemaObject,
  timestamp,
  type Value,
} from "../evaluator/values.js";
