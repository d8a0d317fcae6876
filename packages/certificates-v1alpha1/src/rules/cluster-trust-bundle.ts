export { clusterTrustBundleRules } from "@kubewright/certificates-v1beta1/internal/rules/cluster-trust-bundle";
