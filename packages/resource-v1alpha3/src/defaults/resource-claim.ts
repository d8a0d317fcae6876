export { defaultResourceClaim } from "@kubewright/resource-v1beta1/shared";
