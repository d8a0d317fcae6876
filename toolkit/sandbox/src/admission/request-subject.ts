import { decodeBase64Text } from "@kubewright/core-utils";
import { derDocument, derObjectId, derSequence, readDer, readPem } from "@kubewright/core-utils/shared/certificates";

const ORGANIZATION = "2.5.4.10";

/** The organizations in the subject of a PKCS #10 request that has passed validation. */
export function organizationsIn(base64: string): string[] {
  const [block] = readPem(decodeBase64Text(base64));
  const [, subject] = derSequence(block && derDocument(block.bytes)?.[0]) ?? [];
  return (derSequence(subject) ?? [])
    .flatMap(({ content }) => readDer(content) ?? [])
    .flatMap((attribute) => {
      const [type, value] = derSequence(attribute) ?? [];
      return derObjectId(type) === ORGANIZATION ? new TextDecoder().decode(value?.content) : [];
    });
}
