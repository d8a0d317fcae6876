import { type AdmissionPlugin, type AdmissionRequest, created, forbidden } from "./plugin.js";

interface SigningRequest {
  readonly spec: { readonly signerName?: string; readonly request?: string };
}

/** Nobody gets a client certificate for the group that passes all authorization. */
export const certificateSubjectRestriction: AdmissionPlugin = {
  name: "CertificateSubjectRestriction",
  validate(request) {
    const spec = created<SigningRequest>(request, "certificatesigningrequests.certificates.k8s.io")?.spec;
    if (spec?.signerName === "kubernetes.io/kube-apiserver-client") return checkSubject(request, spec.request ?? "");
  },
};

async function checkSubject(request: AdmissionRequest, base64: string): Promise<void> {
  const { organizationsIn } = await import("./request-subject.js");
  if (!organizationsIn(base64).includes("system:masters")) return;
  const message = "must not have the organization system:masters in its subject, for this signer";
  throw forbidden(request, "admission/certificate-subject-restriction", [{ path: ["spec", "request"], message }]);
}
