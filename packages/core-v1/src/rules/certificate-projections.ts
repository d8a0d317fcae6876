/** The sources of a projected volume that hold certificates. */
import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  fields,
  must,
  oneOf,
  orEmpty,
  type Rule,
  required,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import { certificateLifetime, signerName } from "@kubewright/core-utils/shared";
import { labelSelector } from "@kubewright/meta-v1/shared/selectors";
import type { ClusterTrustBundleProjection, PodCertificateProjection } from "../generated/types.js";
import { volumeFilePath } from "./paths.js";

/** A signer's bundle has the signer before its last colon. */
const bundleName: Check<string> = (name, at) => {
  const signerEnd = name.lastIndexOf(":");
  if (name.slice(0, signerEnd + 1).includes("/")) at.invalid('must have ":" in place of the "/" of its signer');
  else dnsSubdomain(signerEnd > 0 ? name.slice(signerEnd + 1) : name, at);
};

const byName: Rule<ClusterTrustBundleProjection> = fields({
  name: all(
    when((name) => name === "", required),
    bundleName,
  ),
  labelSelector: must(() => false, "must be left out when name is set"),
});

const bySigner: Rule<ClusterTrustBundleProjection> = fields({ signerName: requiredAnd(signerName), labelSelector });

export const clusterTrustBundle: Rule<ClusterTrustBundleProjection> = all(
  fields({ path: requiredAnd(volumeFilePath) }),
  (source, at) => {
    if (source.name === undefined && source.signerName === undefined) at.required("needs name or signerName");
    else if (source.name === undefined) bySigner(source, at);
    else if (source.signerName === undefined) byName(source, at);
    else at.invalid("can have name or signerName, but not both");
  },
);

export const certificatePaths = ["credentialBundlePath", "keyPath", "certificateChainPath"] as const;

export const podCertificate: Rule<PodCertificateProjection> = all(
  fields({
    signerName: requiredAnd(signerName),
    keyType: orEmpty(oneOf("ECDSAP256", "ECDSAP384", "ECDSAP521", "ED25519", "RSA3072", "RSA4096")),
    credentialBundlePath: volumeFilePath,
    keyPath: volumeFilePath,
    certificateChainPath: volumeFilePath,
  }),
  certificateLifetime,
  when(
    (source) => certificatePaths.every((name) => source[name] === undefined),
    (_, at) => at.required(`needs at least one of ${certificatePaths.join(", ")}`),
  ),
);
