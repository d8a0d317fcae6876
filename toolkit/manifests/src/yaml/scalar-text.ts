import { Char } from "../char.js";
import { at, type Codes } from "./codes.js";
import { type Cursor, TAB_IN_INDENTATION } from "./cursor.js";

/** One line break between two words is a space; of several, the first is dropped. */
function foldBreaks(breaks: string): string {
  if (breaks === "\n") return " ";
  return breaks[0] === "\n" ? breaks.slice(1) : breaks;
}

/** Moves over white space inside a scalar, and returns its line breaks. A tab left of `minimumColumn` is an error. */
function takeBreaks(cursor: Cursor, minimumColumn: number): string {
  const { codes } = cursor;
  let breaks = "";
  for (let offset = cursor.offset; ; offset++) {
    const code = at(codes, offset);
    if (code === Char.Space) continue;
    if (code === Char.Newline) {
      breaks += cursor.original[offset];
      cursor.lineStart = offset + 1;
    } else if (code !== Char.Tab) {
      cursor.offset = offset;
      return breaks;
    } else if (breaks !== "" && offset - cursor.lineStart < minimumColumn) {
      cursor.fail(TAB_IN_INDENTATION, offset);
    }
  }
}

function endsFlowScalar(code: number): boolean {
  return (
    code === Char.Comma ||
    code === Char.CloseBracket ||
    code === Char.CloseBrace ||
    code === Char.OpenBracket ||
    code === Char.OpenBrace ||
    code === Char.Question
  );
}

/** Where the part of an unquoted scalar that is on this line ends, without trailing blanks. */
function plainLineEnd(codes: Codes, start: number, inFlow: boolean): number {
  let end = start;
  for (let offset = start; ; offset++) {
    const code = at(codes, offset);
    if (code <= Char.Space) {
      if (code === Char.Newline || code === Char.End) return end;
      continue;
    }
    if (code === Char.Colon && at(codes, offset + 1) <= Char.Space) return end;
    if (code === Char.Hash && (offset > end || offset === start)) return end;
    if (inFlow && endsFlowScalar(code)) return end;
    end = offset + 1;
  }
}

/** Reads an unquoted scalar, which goes on over every line that is indented more than its parent. */
export function readPlain(cursor: Cursor, parentIndent: number): string {
  const { text, codes } = cursor;
  const inFlow = cursor.flowDepth > 0;
  let value = "";
  let end = plainLineEnd(codes, cursor.offset, inFlow);
  for (;;) {
    value += text.slice(cursor.offset, end);
    cursor.offset = end;
    const breaks = takeBreaks(cursor, parentIndent + 1);
    cursor.blockMayStart = breaks !== "";
    if (breaks === "" || (!inFlow && cursor.column <= parentIndent)) return value;
    end = plainLineEnd(codes, cursor.offset, inFlow);
    if (end === cursor.offset) return value;
    value += foldBreaks(breaks);
  }
}

// JSON's \/ is missing on purpose: kubectl does not know it in YAML.
const ESCAPES: Readonly<Record<string, string>> = {
  "0": "\0",
  a: "\x07",
  b: "\b",
  t: "\t",
  "\t": "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
  e: "\x1b",
  " ": " ",
  '"': '"',
  "'": "'",
  "\\": "\\",
  N: "\x85",
  _: "\xa0",
  L: "\u2028",
  P: "\u2029",
};
const HEX_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

function readEscape(cursor: Cursor): string {
  const { text, offset } = cursor;
  const letter = text.charAt(offset + 1);
  if (letter === "\n") {
    cursor.offset++;
    return takeBreaks(cursor, 0).slice(1);
  }
  const length = HEX_DIGITS[letter] ?? 0;
  cursor.offset += 2 + length;
  if (length === 0) {
    return ESCAPES[letter] ?? cursor.fail("unknown escape; write \\\\ for a backslash, or use single quotes", offset);
  }
  const digits = text.slice(offset + 2, cursor.offset);
  if (!/^[\da-f]+$/i.test(digits)) cursor.fail(`this escape needs ${length} hexadecimal digits`, offset);
  const code = Number.parseInt(digits, 16);
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
    cursor.fail("this escape is not a Unicode character; write one past U+FFFF as \\U and eight digits", offset);
  }
  return String.fromCodePoint(code);
}

/** Reads a scalar in single or double quotes. Its later lines may have any indentation. */
export function readQuoted(cursor: Cursor, quote: Char): string {
  const { text, codes, offset: start } = cursor;
  const special = quote === Char.DoubleQuote ? Char.Backslash : quote;
  let value = "";
  cursor.offset++;
  cursor.blockMayStart = false;
  for (;;) {
    const from = cursor.offset;
    let end = from;
    let code = at(codes, end);
    while (code !== quote && code !== special && code !== Char.Newline && code !== Char.End) {
      code = at(codes, ++end);
    }
    if (code === Char.End) cursor.fail("this quote is never closed", start);
    if (code === Char.Newline) while (end > from && at(codes, end - 1) <= Char.Space) end--;
    value += text.slice(from, end);
    cursor.offset = end;
    if (code === Char.Newline) {
      value += foldBreaks(takeBreaks(cursor, 0));
    } else if (code === Char.Backslash) {
      value += readEscape(cursor);
    } else if (quote === Char.SingleQuote && at(codes, end + 1) === quote) {
      value += "'";
      cursor.offset += 2;
    } else {
      cursor.offset++;
      return value;
    }
  }
}

const BLOCK_HEADER = /([|>])(?:([-+])([1-9])?|([1-9])([-+])?)?[ \t]*(?:#[^\n]*)?\n/y;

/** Moves over empty lines and then up to `indent` spaces. Returns the line breaks and the furthest column reached. */
function takeBlockIndentation(cursor: Cursor, indent: number): { breaks: string; widest: number } {
  const { codes } = cursor;
  let breaks = "";
  let widest = 0;
  for (;;) {
    cursor.lineStart = cursor.offset;
    while (cursor.column < indent && at(codes, cursor.offset) === Char.Space) cursor.offset++;
    widest = Math.max(widest, cursor.column);
    const code = at(codes, cursor.offset);
    if (code === Char.Tab && cursor.column < indent) cursor.fail(TAB_IN_INDENTATION);
    if (code !== Char.Newline) return { breaks, widest };
    breaks += cursor.original[cursor.offset++];
  }
}

/** Reads a `|` or `>` scalar. */
export function readBlockScalar(cursor: Cursor, parentIndent: number): string {
  const { text, codes } = cursor;
  BLOCK_HEADER.lastIndex = cursor.offset;
  const header =
    BLOCK_HEADER.exec(text) ?? cursor.fail("text after | or > starts on the next line; or quote the value");
  const folds = header[1] === ">";
  const chomping = header[2] ?? header[5];
  const statedIndent = header[3] ?? header[4];
  cursor.offset += header[0].length;
  cursor.blockMayStart = true;

  let indent = statedIndent ? Math.max(parentIndent, 0) + Number(statedIndent) : Number.POSITIVE_INFINITY;
  let { breaks: emptyLines, widest } = takeBlockIndentation(cursor, indent);
  if (!statedIndent) indent = Math.max(widest, parentIndent + 1, 1);

  let value = "";
  let lastBreak = "";
  let lastWasIndented = false;
  while (cursor.column === indent && at(codes, cursor.offset) !== Char.End) {
    const isIndented = at(codes, cursor.offset) <= Char.Space;
    const gap = lastBreak + emptyLines;
    const end = text.indexOf("\n", cursor.offset);
    value += folds && !isIndented && !lastWasIndented && lastBreak !== "" ? foldBreaks(gap) : gap;
    value += text.slice(cursor.offset, end);
    lastBreak = cursor.original.charAt(end);
    lastWasIndented = isIndented;
    cursor.offset = end + 1;
    emptyLines = takeBlockIndentation(cursor, indent).breaks;
  }
  if (chomping === "-") return value;
  return chomping === "+" ? value + lastBreak + emptyLines : value + lastBreak;
}
