export { ingressClassRules } from "@kubewright/networking-v1/internal/rules/ingress-class";
