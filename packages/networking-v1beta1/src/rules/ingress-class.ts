export { ingressClassRules } from "@kubewright/networking-v1/shared";
