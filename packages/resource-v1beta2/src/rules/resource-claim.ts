export { resourceClaimRules } from "@kubewright/resource-v1/internal/rules/resource-claim";
