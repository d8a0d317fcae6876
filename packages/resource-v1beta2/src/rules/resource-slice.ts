export { resourceSliceRules } from "@kubewright/resource-v1/shared";
