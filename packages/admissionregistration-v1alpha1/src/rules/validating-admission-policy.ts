export { validatingAdmissionPolicyRules } from "@kubewright/admissionregistration-v1/shared";
