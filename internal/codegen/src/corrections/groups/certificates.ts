import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  required: ["CertificateSigningRequestSpec.usages"],
  defaulted: { PodCertificateRequestSpec: ["maxExpirationSeconds"] },
  kinds: {
    CertificateSigningRequest: { since: 19 },
    "v1alpha1/ClusterTrustBundle": { since: 27, deprecatedSince: 34, gate: { name: "ClusterTrustBundle" } },
    "v1beta1/ClusterTrustBundle": { gate: { name: "ClusterTrustBundle" } },
    PodCertificateRequest: { gate: { name: "PodCertificateRequest" } },
  },
};
