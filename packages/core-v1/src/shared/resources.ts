/** How a Pod's resources are named and added up, for Kubewright's other packages. */

export { containerTotals, isPodResource } from "../defaults/pod-resources.js";
export { isExtendedResource, isHugePageResource, isNativeResource } from "../rules/resource-names.js";
