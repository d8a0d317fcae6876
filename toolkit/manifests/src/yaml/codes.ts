import { Char } from "../char.js";

/** A byte for each character of a text, then `Char.End`. The engine indexes this much faster than a string. */
export type Codes = Uint8Array;

/** Stands for any character that has no byte. It is no part of YAML's syntax, and no text holds it. */
export const STAND_IN = "\x7f";

/** Parsing is synchronous, so documents of ordinary size can take turns in one buffer. */
const shared = Buffer.alloc(64 * 1024);

/** Valid until the next call. Characters past U+00FF must have been replaced by `STAND_IN`. */
export function codesOf(text: string): Codes {
  const codes = text.length < shared.length ? shared : Buffer.allocUnsafe(text.length + 1);
  codes[codes.write(text, "latin1")] = Char.End;
  return codes;
}

export function at(codes: Codes, offset: number): Char {
  return codes[offset] as Char;
}
