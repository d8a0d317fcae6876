import {
  type DerElement,
  derDocument,
  derObjectId,
  derSequence,
  derTags,
} from "@kubewright/core-utils/shared/certificates";

const { bitString, integer, objectId, sequence } = derTags;

export interface PublicKey {
  readonly type: "RSA" | "ECDSA" | "Ed25519";
  /** The size of the curve, or of the modulus rounded up to whole bytes. */
  readonly bits: number;
}

const curveBits: Readonly<Record<string, number>> = {
  "1.3.132.0.33": 224,
  "1.2.840.10045.3.1.7": 256,
  "1.3.132.0.34": 384,
  "1.3.132.0.35": 521,
};

const uncompressedPoint = 4;

/** Reads a SubjectPublicKeyInfo; undefined unless it has the form of a key that the server can verify with. */
export function readPublicKey(info: DerElement | undefined): PublicKey | undefined {
  const [algorithm, bits] = derSequence(info, sequence, bitString) ?? [];
  const [id, parameters] = derSequence(algorithm, objectId) ?? [];
  // The first byte of a bit string counts its unused bits.
  const key = bits?.content.subarray(1) ?? new Uint8Array();
  switch (derObjectId(id)) {
    case "1.2.840.113549.1.1.1": {
      const modulus = derDocument(key, integer, integer)?.[0]?.content;
      return modulus && { type: "RSA", bits: 8 * (modulus.length - (modulus[0] === 0 ? 1 : 0)) };
    }
    case "1.2.840.10045.2.1": {
      const size = curveBits[derObjectId(parameters)] ?? 0;
      const isPoint = size > 0 && key[0] === uncompressedPoint && key.length === 1 + 2 * Math.ceil(size / 8);
      return isPoint ? { type: "ECDSA", bits: size } : undefined;
    }
    case "1.3.101.112":
      return key.length === 32 ? { type: "Ed25519", bits: 256 } : undefined;
    default:
      return undefined;
  }
}
