import { Char } from "../char.js";

/** A key without `?` fits on one line, in this many characters. */
export const LONGEST_KEY = 1024;

const INDICATORS = new Uint8Array(128);
for (const indicator of ",[]{}#&*!|>'\"%@`") INDICATORS[indicator.charCodeAt(0)] = 1;

/** Whether no unquoted scalar can start with this character. */
export function isIndicator(code: number): boolean {
  return code < 128 && INDICATORS[code] === 1;
}

/** The offset of the colon that ends an unquoted key starting at `start`, or -1 if what starts there is no such key. */
export function plainKeyColon(text: string, start: number): number {
  for (let offset = start; offset <= start + LONGEST_KEY; offset++) {
    const code = text.charCodeAt(offset);
    if (code > Char.Colon) continue;
    if (code === Char.Colon && text.charCodeAt(offset + 1) <= Char.Space) return offset;
    if (code === Char.Newline || (code === Char.Hash && text.charCodeAt(offset - 1) <= Char.Space)) break;
  }
  return -1;
}

const PROPERTIES = /(?:&[\w-]+[ \t]*|![^ \t\n]*[ \t]+){0,2}/y;
const DELIMITED_KEY = /^(?:"(?:[^"\\\n]|\\[^\n])*"|'(?:[^'\n]|'')*'|\*[\w-]+)[ \t]*:[ \t\n]/;

/** Whether a key that is quoted, an alias, anchored or tagged starts at `start`. */
export function startsMarkedKey(text: string, start: number): boolean {
  PROPERTIES.lastIndex = start;
  PROPERTIES.test(text);
  const content = PROPERTIES.lastIndex;
  if (!isIndicator(text.charCodeAt(content))) return plainKeyColon(text, content) >= 0;
  return DELIMITED_KEY.test(text.slice(content, start + LONGEST_KEY + 2));
}
