export { defaultMutatingAdmissionPolicy } from "@kubewright/admissionregistration-v1/internal/defaults/mutating-admission-policy";
