export { ipAddressRules } from "@kubewright/networking-v1/shared";
