export { serviceCidrRules } from "@kubewright/networking-v1/internal/rules/service-cidr";
