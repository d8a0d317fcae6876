export { type ConditionInput, type ConditionLike, findCondition, isConditionTrue, setCondition } from "./conditions.js";
export { matchesSelector } from "./match-selector.js";
export { formatSelector, parseSelector } from "./selector-text.js";
