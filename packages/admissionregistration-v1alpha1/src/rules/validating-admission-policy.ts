export { validatingAdmissionPolicyRules } from "@kubewright/admissionregistration-v1/internal/rules/validating-admission-policy";
