/** For sibling packages: running the expressions of admission policies and webhooks. Loads the evaluator. */
export {
  ADMISSION_BUDGETS,
  type AdmissionEvaluation,
  AdmissionExpressions,
  type AdmissionInputs,
  type AdmissionResult,
} from "../admission/expressions.js";
export { computedMessage } from "../evaluator/message.js";
