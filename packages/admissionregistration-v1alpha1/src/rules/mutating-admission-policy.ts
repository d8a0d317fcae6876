export { mutatingAdmissionPolicyRules } from "@kubewright/admissionregistration-v1/internal/rules/mutating-admission-policy";
