export { resourceClaimTemplateRules } from "@kubewright/resource-v1/shared";
