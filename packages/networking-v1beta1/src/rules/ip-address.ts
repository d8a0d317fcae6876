export { ipAddressRules } from "@kubewright/networking-v1/internal/rules/ip-address";
