export { defaultResourceClaim } from "@kubewright/resource-v1/shared";
