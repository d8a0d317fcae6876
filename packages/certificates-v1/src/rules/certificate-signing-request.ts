import { decodeBase64Text, pathSegment } from "@kubewright/core-utils";
import {
  atLeast,
  type Check,
  changes,
  each,
  fields,
  oneOf,
  orEmpty,
  type Rule,
  requiredAnd,
  sameValue,
  type UpdateRule,
  unique,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import { readPem, signerName } from "@kubewright/core-utils/shared/certificates";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { CertificateSigningRequest, CertificateSigningRequestSpec } from "../generated/types.js";
import { readRequest } from "./pkcs10.js";
import { signingStatus } from "./signing-status.js";

const request: Check<string> = (base64, place) => {
  // A private key pasted here by mistake must not reach a log.
  const at = place.sensitive();
  const [block] = readPem(decodeBase64Text(base64));
  if (block?.label !== "CERTIFICATE REQUEST") {
    return at.invalid("must be the base64 of a PEM file whose first block begins -----BEGIN CERTIFICATE REQUEST-----");
  }
  const read = readRequest(block.bytes);
  if (typeof read === "string") at.invalid(read);
};

const usage = oneOf(
  "any",
  "cert sign",
  "client auth",
  "code signing",
  "content commitment",
  "crl sign",
  "data encipherment",
  "decipher only",
  "digital signature",
  "email protection",
  "encipher only",
  "ipsec end system",
  "ipsec tunnel",
  "ipsec user",
  "key agreement",
  "key encipherment",
  "microsoft sgc",
  "netscape sgc",
  "ocsp signing",
  "s/mime",
  "server auth",
  "signing",
  "timestamping",
);

const spec: Rule<CertificateSigningRequestSpec> = fields({
  request: orEmpty(request),
  usages: requiredAnd(each(usage), unique),
  signerName: requiredAnd(
    when(
      (name) => name === "kubernetes.io/legacy-unknown",
      (_, at) => at.invalid("must name a real signer, such as kubernetes.io/kube-apiserver-client"),
      signerName,
    ),
  ),
  expirationSeconds: atLeast(600),
});

const ignored: UpdateRule<unknown> = (after, before, at) => {
  if (!sameValue(after, before))
    warn(at, "update/ignored-change", "keeps its old value: the server ignores changes to a request's spec");
};

export const certificateSigningRequestRules: KindRules<CertificateSigningRequest> = {
  name: pathSegment,
  // The server records who asks, whatever the request says.
  prepare({ spec }) {
    for (const name of ["username", "uid", "groups", "extra"] as const) delete spec?.[name];
  },
  create: fields({ spec }),
  statusUpdate: signingStatus,
  update: changes({
    spec: changes({ request: ignored, usages: ignored, signerName: ignored, expirationSeconds: ignored }),
  }),
};
