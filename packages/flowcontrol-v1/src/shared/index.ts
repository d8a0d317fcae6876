/** What the group's other versions share with this one. */

export { defaultFlowSchema } from "../defaults/flow-schema.js";
export { defaultPriorityLevelConfiguration } from "../defaults/priority-level-configuration.js";
export { flowSchemaRules } from "../rules/flow-schema.js";
export { priorityLevel, zeroSharesAnnotation } from "../rules/priority-level-configuration.js";
