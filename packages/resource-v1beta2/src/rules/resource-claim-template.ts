export { resourceClaimTemplateRules } from "@kubewright/resource-v1/internal/rules/resource-claim-template";
