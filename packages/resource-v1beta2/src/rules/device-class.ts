export { deviceClassRules } from "@kubewright/resource-v1/shared";
