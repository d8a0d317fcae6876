/** The rules for choosing a node, and for the resources and drivers that it offers, for Kubewright's other packages. */

export { overhead } from "../rules/container-resources.js";
export { csiDriverName } from "../rules/csi-driver-name.js";
export { nodeSelector } from "../rules/node-selector.js";
export { containerResourceName, isExtendedResource } from "../rules/resource-names.js";
export { toleration } from "../rules/tolerations.js";
