export { resourceSliceRules } from "@kubewright/resource-v1/internal/rules/resource-slice";
