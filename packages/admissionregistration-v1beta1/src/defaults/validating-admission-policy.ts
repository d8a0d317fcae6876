export { defaultValidatingAdmissionPolicy } from "@kubewright/admissionregistration-v1/shared";
