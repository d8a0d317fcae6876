import { byteLength, dnsSubdomain, encodeBase64, pathSegment } from "@kubewright/core-utils";
import {
  all,
  among,
  type Check,
  changes,
  type Draft,
  fields,
  immutable,
  orEmpty,
  type Rule,
  ratcheting,
} from "@kubewright/core-utils/rules";
import { type PemBlock, readCertificate, readPem, signerName } from "@kubewright/core-utils/shared/certificates";
import { effectiveName, type KindRules } from "@kubewright/meta-v1/shared";
import type { ClusterTrustBundle } from "../generated/types.js";

const largestBundle = 1024 * 1024;

function anchorProblem({ label, hasHeaders, bytes }: PemBlock): string | undefined {
  if (label !== "CERTIFICATE") return "must be a CERTIFICATE";
  if (hasHeaders) return "must have no headers";
  const certificate = readCertificate(bytes);
  if (!certificate) return "must hold a whole X.509 certificate";
  return certificate.isAuthority ? undefined : "must be a CA's certificate, with CA:TRUE in its basic constraints";
}

const trustBundle: Check<string> = (text, place) => {
  // A private key pasted here by mistake must not reach a log.
  const at = place.sensitive();
  if (byteLength(text) > largestBundle) return at.tooLong(largestBundle);
  const blocks = readPem(text);
  if (blocks.length === 0) at.invalid("must hold at least one certificate in PEM form");
  const seen = new Set<string>();
  for (const [index, block] of blocks.entries()) {
    const identity = encodeBase64(block.bytes);
    const problem = anchorProblem(block) ?? (seen.has(identity) ? "must not repeat an earlier one" : undefined);
    if (problem) at.invalid(`PEM block ${index + 1} ${problem}`);
    seen.add(identity);
  }
};

/** A signer's bundle is named after it: `example.com:signer:roots` for `example.com/signer`. */
const namedAfterSigner: Rule<ClusterTrustBundle> = ({ metadata, spec }, top) => {
  const prefix = spec?.signerName === undefined ? "" : `${spec.signerName.replaceAll("/", ":")}:`;
  const check = (field: "name" | "generateName", name: string, problemOf: (rest: string) => string | undefined) => {
    const at = top.field("metadata", field);
    if (!name.startsWith(prefix)) return at.invalid(`must begin with ${at.show(prefix)}, after spec.signerName`);
    const problem = problemOf(name.slice(prefix.length));
    if (problem) at.invalid(prefix ? `the part after the signer ${problem}` : `without spec.signerName, ${problem}`);
  };
  const name = effectiveName(metadata);
  if (name !== "") check("name", name, dnsSubdomain.problem);
  if (metadata?.generateName !== undefined) check("generateName", metadata.generateName, dnsSubdomain.prefixProblem);
};

const newBundle: Check<string> = ratcheting(
  (old: Draft<ClusterTrustBundle>) => among([old.spec?.trustBundle]),
  trustBundle,
);

export const clusterTrustBundleRules: KindRules<ClusterTrustBundle> = {
  name: pathSegment,
  always: all(namedAfterSigner, fields({ spec: fields({ signerName, trustBundle: orEmpty(newBundle) }) })),
  update: changes({ spec: changes({ signerName: immutable }) }),
};
