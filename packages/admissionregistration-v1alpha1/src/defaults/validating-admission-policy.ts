export { defaultValidatingAdmissionPolicy } from "@kubewright/admissionregistration-v1/internal/defaults/validating-admission-policy";
