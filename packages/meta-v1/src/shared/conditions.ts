/** The rules for conditions, for Kubewright's other packages. */

export { conditions, conditionTime, conditionWithoutTime } from "../rules/conditions.js";
