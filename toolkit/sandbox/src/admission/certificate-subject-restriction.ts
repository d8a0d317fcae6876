import { decodeBase64Text } from "@kubewright/core-utils";
import { type AdmissionPlugin, type AdmissionRequest, created, forbidden } from "./plugin.js";

const ORGANIZATION = "2.5.4.10";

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
  if (!(await organizationsIn(base64)).includes("system:masters")) return;
  const message = "must not have the organization system:masters in its subject, for this signer";
  throw forbidden(request, "admission/certificate-subject-restriction", [{ path: ["spec", "request"], message }]);
}

/** Validation has seen to it that this is a PKCS #10 request. */
async function organizationsIn(base64: string): Promise<string[]> {
  const { derDocument, derObjectId, derSequence, readDer, readPem } = await import(
    "@kubewright/core-utils/shared/certificates"
  );
  const [block] = readPem(decodeBase64Text(base64));
  const [, subject] = derSequence(block && derDocument(block.bytes)?.[0]) ?? [];
  return (derSequence(subject) ?? [])
    .flatMap(({ content }) => readDer(content) ?? [])
    .flatMap((attribute) => {
      const [type, value] = derSequence(attribute) ?? [];
      return derObjectId(type) === ORGANIZATION ? new TextDecoder().decode(value?.content) : [];
    });
}
