export { validatingAdmissionPolicyBindingRules } from "@kubewright/admissionregistration-v1/shared";
