export { mutatingAdmissionPolicyBindingRules } from "@kubewright/admissionregistration-v1/internal/rules/mutating-admission-policy-binding";
