import { type DerElement, derDocument, derObjectId, derSequence, derTags, readDer } from "./der.js";

const { boolean, integer, bitString, objectId, sequence } = derTags;
const [versionTag, extensionsTag] = [0xa0, 0xa3];
const basicConstraintsId = "2.5.29.19";

function isAuthority(extensions: DerElement | undefined): boolean {
  const list = extensions && derDocument(extensions.content);
  return (list ?? []).some((extension) => {
    const members = derSequence(extension, objectId);
    const value = members?.at(-1);
    if (!value || derObjectId(members?.[0]) !== basicConstraintsId) return false;
    return derSequence(readDer(value.content)?.[0], boolean)?.[0]?.content[0] === 0xff;
  });
}

/** Reads the outline of an X.509 certificate; undefined for other bytes. It verifies no signature. */
export function readCertificate(der: Uint8Array): { readonly isAuthority: boolean } | undefined {
  const signed = derSequence(derDocument(der, sequence, sequence, bitString)?.[0]) ?? [];
  const members = signed[0]?.tag === versionTag ? signed.slice(1) : signed;
  // The serial number, then the algorithm, issuer, validity, subject and key.
  const outline = [integer, sequence, sequence, sequence, sequence, sequence];
  if (!outline.every((tag, index) => members[index]?.tag === tag)) return undefined;
  return { isAuthority: isAuthority(members.find(({ tag }) => tag === extensionsTag)) };
}
