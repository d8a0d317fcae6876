/** Parts of merging, for Kubewright's other packages. */

export { hasPath, withPath } from "../apply/field-set.js";
export { type ItemFault, itemFaults, pathInApplied } from "../apply/items.js";
export { isEqual, setMember } from "../json.js";
