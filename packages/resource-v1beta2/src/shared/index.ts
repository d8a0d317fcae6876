/** What the group's other versions share with this one. */

export { deviceTaintRuleRules, taintRule } from "../rules/device-taint-rule.js";
