import { Char } from "../char.js";
import { at, type Codes } from "./codes.js";
import type { Cursor } from "./cursor.js";
import { resolvePlain } from "./scalar-value.js";

/** A key without `?` fits on one line, in this many characters. */
export const LONGEST_KEY = 1024;

const INDICATORS = new Uint8Array(128);
for (const indicator of ",[]{}#&*!|>'\"%@`") INDICATORS[indicator.charCodeAt(0)] = 1;

/** Whether no unquoted scalar can start with this character. */
export function isIndicator(code: number): boolean {
  return code < 128 && INDICATORS[code] === 1;
}

/** The offset of the colon that ends an unquoted key starting at `start`, or -1 if what starts there is no such key. */
export function plainKeyColon(codes: Codes, start: number): number {
  for (let offset = start; offset <= start + LONGEST_KEY; offset++) {
    const code = at(codes, offset);
    if (code > Char.Colon) continue;
    if (code === Char.Colon && at(codes, offset + 1) <= Char.Space) return offset;
    if (code === Char.Newline || (code === Char.Hash && at(codes, offset - 1) <= Char.Space)) break;
  }
  return -1;
}

const PROPERTIES = /(?:&[\w-]+[ \t]*|![^ \t\n]*[ \t]+){0,2}/y;
const DELIMITED_KEY = /^(?:"(?:[^"\\\n]|\\[^\n])*"|'(?:[^'\n]|'')*'|\*[\w-]+)[ \t]*:[ \t\n]/;

/** Whether a key that is quoted, an alias, anchored or tagged starts at `start`. */
export function startsMarkedKey({ text, codes }: Cursor, start: number): boolean {
  PROPERTIES.lastIndex = start;
  PROPERTIES.test(text);
  const content = PROPERTIES.lastIndex;
  if (!isIndicator(at(codes, content))) return plainKeyColon(codes, content) >= 0;
  return DELIMITED_KEY.test(text.slice(content, start + LONGEST_KEY + 2));
}

const SLOTS = 4096;
const LONGEST_REMEMBERED = 64;
const remembered: string[] = new Array(SLOTS).fill("");

/**
 * The unquoted key from `start` to `end`, if it is an ordinary string. Manifests repeat a few hundred keys, and giving
 * the same string for each spares the engine from looking a new one up whenever it is used as a property name.
 */
export function ordinaryKey({ text, codes }: Cursor, start: number, end: number): string | undefined {
  const length = end - start;
  if (length > LONGEST_REMEMBERED) return undefined;
  const slot =
    (((at(codes, start) * 31 + at(codes, end - 1)) * 31 + at(codes, start + (length >> 1))) * 31 + length) % SLOTS;
  const known = remembered[slot] ?? "";
  if (known.length === length) {
    let same = 0;
    while (same < length && known.charCodeAt(same) === at(codes, start + same)) same++;
    if (same === length) return known;
  }
  const key = text.slice(start, end);
  if (key === "<<" || resolvePlain(key) !== key) return undefined;
  // The property name is a copy, where a slice would keep the whole document alive.
  remembered[slot] = Object.keys({ [key]: true })[0] ?? "";
  return key;
}
