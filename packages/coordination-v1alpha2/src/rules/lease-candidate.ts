export { leaseCandidateRules } from "@kubewright/coordination-v1beta1/internal/rules/lease-candidate";
