export { defaultMutatingAdmissionPolicy } from "@kubewright/admissionregistration-v1/shared";
