/** One element of ASN.1's DER encoding. */
export interface DerElement {
  /** The first byte: class, form and number. */
  readonly tag: number;
  readonly content: Uint8Array;
}

export const derTags = {
  boolean: 0x01,
  integer: 0x02,
  bitString: 0x03,
  octetString: 0x04,
  objectId: 0x06,
  sequence: 0x30,
  set: 0x31,
} as const;

/** The elements that fill `bytes`, one after another; undefined when they do not. */
export function readDer(bytes: Uint8Array): DerElement[] | undefined {
  const elements: DerElement[] = [];
  let position = 0;
  const next = (): number => bytes[position++] ?? 0;
  while (position < bytes.length) {
    const tag = next();
    if ((tag & 0x1f) === 0x1f) while (next() >= 0x80);
    let length = next();
    if (length >= 0x80) {
      const digits = length - 0x80;
      length = 0;
      for (let read = 0; read < digits; read++) length = length * 256 + next();
      // DER allows only the shortest way to write a length.
      if (length < Math.max(0x80, 256 ** (digits - 1))) return undefined;
    }
    if (position + length > bytes.length) return undefined;
    elements.push({ tag, content: bytes.subarray(position, position + length) });
    position += length;
  }
  return elements;
}

/** The members of a sequence, if that is what `element` is and they begin with these tags. */
export function derSequence(element: DerElement | undefined, ...tags: number[]): DerElement[] | undefined {
  const members = element?.tag === derTags.sequence ? readDer(element.content) : undefined;
  return members && tags.every((tag, index) => members[index]?.tag === tag) ? members : undefined;
}

/** The members of the one sequence that `bytes` holds. */
export function derDocument(bytes: Uint8Array, ...tags: number[]): DerElement[] | undefined {
  const elements = readDer(bytes);
  return elements?.length === 1 ? derSequence(elements[0], ...tags) : undefined;
}

/** An object identifier in dotted form, such as `2.5.29.19`; empty for any other element. */
export function derObjectId(element: DerElement | undefined): string {
  if (element?.tag !== derTags.objectId) return "";
  const arcs: number[] = [];
  let arc = 0;
  for (const byte of element.content) {
    arc = arc * 128 + (byte & 0x7f);
    if (byte >= 0x80) continue;
    const root = Math.min(2, Math.floor(arc / 40));
    arcs.push(...(arcs.length === 0 ? [root, arc - 40 * root] : [arc]));
    arc = 0;
  }
  return arcs.join(".");
}
