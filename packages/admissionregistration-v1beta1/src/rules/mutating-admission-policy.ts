export { mutatingAdmissionPolicyRules } from "@kubewright/admissionregistration-v1/shared";
