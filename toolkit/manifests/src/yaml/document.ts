import { Char } from "../char.js";
import { ParseFailure } from "../parse-failure.js";
import type { Tree } from "../tree.js";
import { codesOf, STAND_IN } from "./codes.js";
import { Cursor } from "./cursor.js";
import { YamlParser } from "./parser.js";

const BEYOND_PRINTABLE_ASCII = /[^\n -~]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that YAML forbids
const FORBIDDEN = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/;
const END_MARKER = /^(?:\.\.\.|---)[ \t\n]/m;
const CONTENT = /^[ \t]*(?!\.\.\.\s*$)[^\s#]/m;

/** The text that offsets refer to: no byte order mark, and every line ended by a newline. */
export function normalizeYaml(source: string): string {
  const text = source.includes("\r") ? source.replace(/\r{1,2}\n|\r/g, "\n") : source;
  const start = text.charCodeAt(0) === 0xfeff ? 1 : 0;
  return text.endsWith("\n") ? text.slice(start) : `${text.slice(start)}\n`;
}

/** Parses one normalized document into `tree`. */
export function parseYaml(source: string, tree: Tree): void {
  let text = source;
  let original = source;
  let narrow = source;
  if (BEYOND_PRINTABLE_ASCII.test(source)) {
    refuseControlCharacters(source);
    original = source.replaceAll("\x85", "\n");
    text = original.replace(/[\u2028\u2029]/g, "\n");
    narrow = text.replace(/[\u0100-\uffff]/g, STAND_IN);
  }
  const marker = text.includes("...") || text.includes("---") ? text.search(END_MARKER) : -1;
  const cursor = new Cursor(text, original, codesOf(marker < 0 ? narrow : narrow.slice(0, marker)));
  const parser = new YamlParser(cursor, tree);

  if (cursor.peek() === Char.Percent) cursor.fail("kubectl does not read directives such as %YAML; remove this line");
  tree.rootOffset = cursor.offset;
  tree.root = parser.value(-1, false);
  if (parser.nonFiniteOffset >= 0 && holdsNonFinite(tree.root)) {
    cursor.fail("JSON has no infinity and no NaN; quote the value", parser.nonFiniteOffset);
  }

  const next = cursor.peek();
  if (next === Char.Colon) cursor.fail("no key can end here; check the lines above for a missing colon");
  if (next === Char.End && marker < 0) return;
  const ignored = text.slice(cursor.offset + (next === Char.End ? 3 : 0)).search(CONTENT);
  if (ignored < 0) return;
  const offset = cursor.offset + ignored + (next === Char.End ? 3 : 0);
  if (tree.root === null) cursor.fail("a new document starts with a line of ---", offset);
  const message = text.startsWith("---", cursor.offset)
    ? "kubectl ignores the documents from here on, because it takes --- only after a newline; save the file with LF or CRLF"
    : "kubectl ignores everything from here to the next ---";
  tree.warn("ignored-text", message, offset);
}

function refuseControlCharacters(text: string): void {
  const offset = text.search(FORBIDDEN);
  if (offset < 0) return;
  const message = text.includes("\0")
    ? "this is binary data, or text that is neither UTF-8 nor UTF-16 with a byte order mark"
    : "YAML allows a control character only as an escape in double quotes";
  throw new ParseFailure(message, offset);
}

function holdsNonFinite(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  return typeof value === "object" && value !== null && Object.values(value).some(holdsNonFinite);
}
