export { defaultValidatingAdmissionPolicyBinding } from "@kubewright/admissionregistration-v1/shared";
