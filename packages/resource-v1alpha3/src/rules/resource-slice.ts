export { resourceSliceRules } from "@kubewright/resource-v1beta1/internal/rules/resource-slice";
