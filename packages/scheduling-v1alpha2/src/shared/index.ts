/** What the group's other versions share with this one. */

export { schedulingPolicy } from "../rules/scheduling-policy.js";
export { controllerRef, podGroups } from "../rules/workload.js";
