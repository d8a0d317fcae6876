/** Reads the parts of RE2 that stand for one character, each as a JavaScript expression with the same meaning. */
import { PatternFault, type Reader } from "./reader.js";

const perlClasses: Readonly<Record<string, string>> = { d: "0-9", s: "\\t\\n\\f\\r ", w: "\\w" };

const namedClasses = new Map(
  Object.entries({
    alnum: "0-9A-Za-z",
    alpha: "A-Za-z",
    ascii: "\\0-\\x7f",
    blank: "\\t ",
    cntrl: "\\0-\\x1f\\x7f",
    digit: "0-9",
    graph: "!-~",
    lower: "a-z",
    print: " -~",
    punct: "!-/:-@\\[-`{-~",
    space: "\\t-\\r ",
    upper: "A-Z",
    word: "\\w",
    xdigit: "0-9A-Fa-f",
  }),
);

const controlEscapes: Readonly<Record<string, number>> = { a: 7, t: 9, n: 10, v: 11, f: 12, r: 13 };
const category = /^(?:Any|C[cfos]?|L[lmotu]?|M[cen]?|N[dlo]?|P[cdefios]?|S[ckmo]?|Z[lps]?)$/;
const categoryAlias =
  /(?:letter|mark|number|punctuation|separator|symbol)$|^(?:ascii|(?:un)?assigned|cn|cntrl|control|digit|format|lc|other|privateuse|punct|surrogate)$/;

/** Stands for a class that the server may know and JavaScript does not. It is no valid expression. */
export const unknownClass = "\\p{}";

export function literal(code: number): string {
  return `\\u{${code.toString(16)}}`;
}

function isScript(name: string): boolean {
  try {
    return /^\w+$/.test(name) && Boolean(new RegExp(`\\p{Script=${name}}`, "u"));
  } catch {
    return false;
  }
}

function exactProperty(name: string): string | undefined {
  if (category.test(name)) return `\\p{${name}}`;
  return isScript(name) ? `\\p{Script=${name}}` : undefined;
}

/** Go 1.25, with which servers from 1.34 may be built, also takes aliases, any case and separators. */
function looseProperty(name: string): string | undefined {
  const tidy = name.replace(/[-_ ]/g, "").toLowerCase();
  const mayExist = categoryAlias.test(tidy) || /^[a-z]+[-_ ][-\w ]+$/i.test(name);
  return exactProperty(tidy.charAt(0).toUpperCase() + tidy.slice(1)) ?? (mayExist ? unknownClass : undefined);
}

function unicodeProperty(name: string, release: number): string {
  const property = exactProperty(name) ?? (release >= 34 ? looseProperty(name) : undefined);
  if (!property) throw new PatternFault("\\p needs a Unicode category or script, such as \\p{Lu} or \\p{Greek}");
  return property;
}

/** `\d`, `\W`, `\pL`, `\p{^Greek}` and the like, if one is next. */
export function readClassEscape(reader: Reader): string | undefined {
  const perl = reader.take(/\\([dsw])/iy)?.[1];
  if (perl) return `[${perl < "a" ? "^" : ""}${perlClasses[perl.toLowerCase()]}]`;
  const [, letter, caret, long, short] = reader.take(/\\(p)(?:\{(\^)?([^}]*)\}|(.?))/isy) ?? [];
  if (!letter) return undefined;
  return `[${(letter === "P") !== (caret === "^") ? "^" : ""}${unicodeProperty(long ?? short ?? "", reader.release)}]`;
}

/** One character, plain or escaped, as its code point. */
export function readCharacter(reader: Reader): number {
  if (!reader.take(/\\/y)) return reader.next();
  const octal = reader.take(/0[0-7]{0,2}|[1-7][0-7]{1,2}/y)?.[0];
  if (octal) return Number.parseInt(octal, 8);
  const hex = reader.take(/x(?:([\da-fA-F]{2})|\{([\da-fA-F]+)\})/y);
  const code = hex && Number.parseInt(hex[1] ?? hex[2] ?? "", 16);
  if (code !== undefined && code <= 0x10ffff) return code;
  if (hex) throw new PatternFault("\\x{…} must be at most 10FFFF");
  if (reader.done) throw new PatternFault('the last "\\" escapes nothing');
  const escaped = String.fromCodePoint(reader.next());
  if (escaped < "\u0080" && !/[A-Za-z\d]/.test(escaped)) return escaped.charCodeAt(0);
  const control = controlEscapes[escaped];
  if (control !== undefined) return control;
  throw new PatternFault(/\d/.test(escaped) ? "there are no back-references" : "it has an escape that RE2 lacks");
}

function readClassMember(reader: Reader): string {
  const [, caret = "", name] = (reader.mayHoldNamedClass && reader.take(/\[:(\^?)(.*?):\]/sy)) || [];
  if (name !== undefined) {
    if (!namedClasses.has(name)) throw new PatternFault("[:…:] needs a POSIX class, such as [:alpha:]");
    return `[${caret}${namedClasses.get(name)}]`;
  }
  const escaped = readClassEscape(reader);
  if (escaped) return escaped;
  const first = readCharacter(reader);
  const last = reader.take(/-(?=[^\]])/y) ? readCharacter(reader) : first;
  if (last < first) throw new PatternFault("a range must go from the lower character to the higher");
  return `[${literal(first)}-${literal(last)}]`;
}

/** The rest of a class, after its `[`. */
export function readClass(reader: Reader): string {
  const negated = reader.take(/\^/y);
  const members: string[] = [];
  // A "]" that comes first is a member.
  do {
    if (reader.done) throw new PatternFault('a "[" needs its "]"');
    members.push(readClassMember(reader));
  } while (!reader.take(/\]/y));
  return negated ? `(?!${members.join("|")})[^]` : members.join("|");
}
