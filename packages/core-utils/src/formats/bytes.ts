// Node and browsers both have these; the ECMAScript library does not declare them.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Padded base64 in the standard alphabet. Line breaks are ignored, as they are by the server. */
export function isBase64(text: string): boolean {
  const compact = text.replace(/[\r\n]/g, "");
  return compact.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(compact);
}

/** The bytes of base64 text, such as a value in a Secret. Throws if it is not base64. */
export function decodeBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The UTF-8 text that `base64` holds. */
export function decodeBase64Text(base64: string): string {
  return new TextDecoder().decode(decodeBase64(base64));
}

/** Encodes bytes, or text as UTF-8. */
export function encodeBase64(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

/** How many bytes `base64` holds. */
export function base64Length(base64: string): number {
  return Math.floor((base64.replace(/[\r\n=]/g, "").length * 3) / 4);
}

/** The length of `text` in UTF-8, which is how the server measures most strings. */
export function byteLength(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? new TextEncoder().encode(text).length : text.length;
}
