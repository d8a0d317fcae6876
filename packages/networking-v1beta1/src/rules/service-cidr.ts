export { serviceCidrRules } from "@kubewright/networking-v1/shared";
