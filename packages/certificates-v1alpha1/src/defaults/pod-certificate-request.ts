export { defaultPodCertificateRequest } from "@kubewright/certificates-v1beta1/internal/defaults/pod-certificate-request";
