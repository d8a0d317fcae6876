export { defaultResourceClaimTemplate } from "@kubewright/resource-v1/shared";
