export { checkExpressions, type ExpressionOptions } from "./expressions/index.js";
