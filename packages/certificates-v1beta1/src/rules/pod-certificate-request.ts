import { type PublicKey, readPublicKey, readRequest } from "@kubewright/certificates-v1/shared";
import { base64Length, decodeBase64, dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  changes,
  eachKey,
  fields,
  firstOf,
  immutable,
  maxBytes,
  must,
  orEmpty,
  type Rule,
  requiredAnd,
  unindexed,
  when,
} from "@kubewright/core-utils/rules";
import { certificateLifetime } from "@kubewright/core-utils/shared";
import { readDer, signerName } from "@kubewright/core-utils/shared/certificates";
import { annotations, type KindRules } from "@kubewright/meta-v1/shared";
import type { PodCertificateRequest, PodCertificateRequestSpec } from "../generated/types.js";

const largestKey = 10 * 1024;

const uid: Check<string> = orEmpty(
  all(
    must((text) => text !== "", "must not be empty"),
    maxBytes(128),
  ),
);

const small: Check<string> = (base64, at) => {
  if (base64Length(base64) > largestKey) at.tooLong(largestKey);
};

/** `read` gives the key that the bytes hold, or what is wrong with them. */
function holdsKey(read: (der: Uint8Array) => PublicKey | string): Check<string> {
  return (base64, at) => {
    const key = read(decodeBase64(base64));
    if (typeof key === "string") at.sensitive().invalid(key);
    else if (key.type === "RSA" ? key.bits !== 3072 && key.bits !== 4096 : key.bits < 256) {
      at.sensitive().invalid("the key must be RSA of 3072 or 4096 bits, ECDSA on P-256, P-384 or P-521, or Ed25519");
    }
  };
}

function readBareKey(der: Uint8Array): PublicKey | string {
  const [info, extra] = readDer(der) ?? [];
  return (extra ? undefined : readPublicKey(info)) ?? "must be an RSA, ECDSA or Ed25519 public key in PKIX DER form";
}

const keyAndProof: Rule<PodCertificateRequestSpec> = firstOf(
  fields({ pkixPublicKey: small }),
  fields({ proofOfPossession: small }),
  fields({ pkixPublicKey: orEmpty(holdsKey(readBareKey)) }),
  fields({ proofOfPossession: orEmpty(must((proof) => proof !== "", "must be podUID, signed with the private key")) }),
);

const stubRequest: Rule<PodCertificateRequestSpec> = fields({
  stubPKCS10Request: holdsKey(readRequest),
  pkixPublicKey: must((key) => key === "", "cannot be set together with stubPKCS10Request"),
});

const spec: Rule<PodCertificateRequestSpec> = all(
  fields({
    signerName: requiredAnd(signerName),
    podName: orEmpty(dnsSubdomain),
    podUID: uid,
    serviceAccountName: orEmpty(dnsSubdomain),
    serviceAccountUID: uid,
    nodeName: orEmpty(dnsSubdomain),
    nodeUID: uid,
    unverifiedUserAnnotations: all(
      annotations,
      eachKey(
        must((key) => key.includes("/"), "must have a domain, as example.com/team has"),
        unindexed,
      ),
    ),
  }),
  certificateLifetime,
  when(({ stubPKCS10Request }) => stubPKCS10Request, stubRequest, keyAndProof),
);

export const podCertificateRequestRules: KindRules<PodCertificateRequest> = {
  laxMetadataOnUpdate: true,
  create: fields({ spec }),
  update: changes({ spec: immutable }),
};
