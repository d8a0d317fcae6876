import {
  type DerElement,
  derDocument,
  derObjectId,
  derSequence,
  derTags,
  readDer,
} from "@kubewright/core-utils/shared/certificates";
import { type PublicKey, readPublicKey } from "./public-keys.js";

const { bitString, integer, objectId, sequence, set } = derTags;
const attributesTag = 0xa0;

/** With SHA-1, SHA-256, SHA-384 or SHA-512; for RSA also PSS, and an older name for SHA-1. */
const signatureAlgorithms: Readonly<Record<PublicKey["type"], RegExp>> = {
  RSA: /^(?:1\.2\.840\.113549\.1\.1\.(?:5|1[0-3])|1\.3\.14\.3\.2\.29)$/,
  ECDSA: /^1\.2\.840\.10045\.4\.(?:1|3\.[2-4])$/,
  Ed25519: /^1\.3\.101\.112$/,
};

function isDistinguishedName(name: DerElement | undefined): boolean {
  const isPair = (pair: DerElement): boolean => (derSequence(pair, objectId)?.length ?? 0) >= 2;
  return derSequence(name)?.every((part) => part.tag === set && readDer(part.content)?.every(isPair)) ?? false;
}

/** The key of a PKCS #10 request, or what is wrong with the request. The signature itself is not verified. */
export function readRequest(der: Uint8Array): PublicKey | string {
  const [info, algorithm] = derDocument(der, sequence, sequence, bitString) ?? [];
  const [, subject, keyInfo] = derSequence(info, integer, sequence, sequence, attributesTag) ?? [];
  if (!isDistinguishedName(subject)) return "must hold a whole PKCS #10 request, as `openssl req -new` makes one";
  const key = readPublicKey(keyInfo);
  if (!key) return "must be for an RSA key, an Ed25519 key, or an ECDSA key on P-224, P-256, P-384 or P-521";
  if (signatureAlgorithms[key.type].test(derObjectId(derSequence(algorithm)?.[0]))) return key;
  return `must be signed with its own ${key.type} key, and a hash such as SHA-256`;
}
