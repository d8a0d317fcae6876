export { defaultMutatingAdmissionPolicyBinding } from "@kubewright/admissionregistration-v1/shared";
