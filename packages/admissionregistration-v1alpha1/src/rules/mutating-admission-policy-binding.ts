export { mutatingAdmissionPolicyBindingRules } from "@kubewright/admissionregistration-v1/shared";
