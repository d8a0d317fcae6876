export { defaultResourceClaimTemplate } from "@kubewright/resource-v1/internal/defaults/resource-claim-template";
