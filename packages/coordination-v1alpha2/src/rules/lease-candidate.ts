export { leaseCandidateRules } from "@kubewright/coordination-v1beta1/shared";
