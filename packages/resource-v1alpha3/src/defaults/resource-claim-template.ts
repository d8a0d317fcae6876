export { defaultResourceClaimTemplate } from "@kubewright/resource-v1beta1/internal/defaults/resource-claim-template";
