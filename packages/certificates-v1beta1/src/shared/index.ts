/** What the group's other versions share with this one. */

export { defaultPodCertificateRequest } from "../defaults/pod-certificate-request.js";
export { clusterTrustBundleRules } from "../rules/cluster-trust-bundle.js";
export { podCertificateRequestRules } from "../rules/pod-certificate-request.js";
