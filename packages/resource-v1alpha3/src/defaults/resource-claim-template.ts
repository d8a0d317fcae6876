export { defaultResourceClaimTemplate } from "@kubewright/resource-v1beta1/shared";
