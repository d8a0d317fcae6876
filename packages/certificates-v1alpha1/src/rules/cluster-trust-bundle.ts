export { clusterTrustBundleRules } from "@kubewright/certificates-v1beta1/shared";
