export { deviceClassRules } from "@kubewright/resource-v1/internal/rules/device-class";
