export { podCertificateRequestRules } from "@kubewright/certificates-v1beta1/shared";
