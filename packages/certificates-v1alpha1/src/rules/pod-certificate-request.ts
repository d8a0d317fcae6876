export { podCertificateRequestRules } from "@kubewright/certificates-v1beta1/internal/rules/pod-certificate-request";
