import { CompileError, type Constant } from "./syntax.js";

export interface Token {
  readonly kind: "constant" | "word" | "symbol" | "end";
  readonly text: string;
  readonly offset: number;
  readonly constant?: Constant;
}

const BLANK = /[ \t\r\n\f]+|\/\/[^\n]*/y;
const DOUBLE = /\d*\.\d+(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+/y;
const INTEGER = /(?:0x[\da-fA-F]+|\d+)[uU]?/y;
const OPENING_QUOTE = /[bB]?[rR]?(?:"""|'''|"|')/y;
const WORD = /[A-Za-z_]\w*/y;
const SYMBOL = /[=!<>]=|&&|\|\||[-+*/%!<>?:.,()[\]{}]/y;
const ESCAPE = /\\(?:[abfnrtv"'`?\\]|[0-3][0-7]{2}|[xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/y;

const CONTROL_CHARACTERS: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const KEYWORDS = new Map<string, Constant>([
  ["true", { type: "bool", value: true }],
  ["false", { type: "bool", value: false }],
  ["null", { type: "null_type", value: null }],
]);

function matchAt(pattern: RegExp, source: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0];
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let offset = 0; offset < source.length; ) {
    const blank = matchAt(BLANK, source, offset);
    const token = blank === undefined ? readToken(source, offset) : undefined;
    if (token) tokens.push(token);
    offset += (token?.text ?? blank ?? "").length;
  }
  tokens.push({ kind: "end", text: "", offset: source.length });
  return tokens;
}

function readToken(source: string, offset: number): Token {
  const opening = matchAt(OPENING_QUOTE, source, offset);
  if (opening) return readQuoted(source, offset, opening);

  const word = matchAt(WORD, source, offset);
  if (word) {
    const constant = KEYWORDS.get(word);
    if (constant) return { kind: "constant", text: word, offset, constant };
    return { kind: word === "in" ? "symbol" : "word", text: word, offset };
  }

  const double = matchAt(DOUBLE, source, offset);
  if (double) {
    if (!Number.isFinite(Number(double))) throw new CompileError(`${double} is too large for a double`, offset);
    return { kind: "constant", text: double, offset, constant: { type: "double", value: Number(double) } };
  }

  const integer = matchAt(INTEGER, source, offset);
  if (integer) {
    const digits = integer.replace(/u$/i, "");
    const type = digits === integer ? "int" : "uint";
    return { kind: "constant", text: integer, offset, constant: { type, value: BigInt(digits) } };
  }

  const symbol = matchAt(SYMBOL, source, offset);
  if (symbol) return { kind: "symbol", text: symbol, offset };
  throw new CompileError(`unexpected ${JSON.stringify(source[offset])}`, offset);
}

function readQuoted(source: string, offset: number, opening: string): Token {
  const quote = opening.replace(/^[br]*/i, "");
  const isBytes = /^b/i.test(opening);
  const isRaw = /r/i.test(opening);
  // Numbers are single bytes, which only a bytes literal can spell.
  const parts: (string | number)[] = [];
  let at = offset + opening.length;
  while (!source.startsWith(quote, at)) {
    const character = at < source.length ? String.fromCodePoint(source.codePointAt(at) ?? 0) : undefined;
    if (character === undefined || (quote.length === 1 && /[\r\n]/.test(character))) {
      throw new CompileError("the string has no closing quote", offset);
    }
    if (character !== "\\" || isRaw) {
      parts.push(character);
      at += character.length;
      continue;
    }
    const sequence = matchAt(ESCAPE, source, at);
    const code = sequence === undefined ? undefined : escapedCode(sequence, isBytes);
    if (sequence === undefined || code === undefined) {
      const written = sequence ?? source.slice(at, at + 2);
      throw new CompileError(`${written} is not an escape; double the backslash, or use a raw string: r"…"`, at);
    }
    parts.push(isBytes ? code : String.fromCodePoint(code));
    at += sequence.length;
  }
  const constant: Constant = isBytes
    ? { type: "bytes", value: Uint8Array.from(parts.flatMap(bytesOf)) }
    : { type: "string", value: parts.join("") };
  return { kind: "constant", text: source.slice(offset, at + quote.length), offset, constant };
}

function bytesOf(part: string | number): number[] {
  return typeof part === "number" ? [part] : [...new TextEncoder().encode(part)];
}

function escapedCode(sequence: string, isBytes: boolean): number | undefined {
  const marker = sequence.charAt(1);
  if (/\d/.test(marker)) return Number.parseInt(sequence.slice(1), 8);
  if (sequence.length === 2) return CONTROL_CHARACTERS[marker] ?? marker.charCodeAt(0);
  const code = Number.parseInt(sequence.slice(2), 16);
  if (/x/i.test(marker)) return code;
  return isBytes || code > 0x10ffff ? undefined : code;
}
