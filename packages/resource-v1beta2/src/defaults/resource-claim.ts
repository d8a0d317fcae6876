export { defaultResourceClaim } from "@kubewright/resource-v1/internal/defaults/resource-claim";
