export { resourceClaimRules } from "@kubewright/resource-v1/shared";
