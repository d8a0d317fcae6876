/** A JavaScript regular expression in the syntax of Go, which the server runs, with the same meaning. */
import { patternFault } from "@kubewright/cel/shared/formats";
import type { Path } from "@kubewright/core-utils";
import { inexpressible, USE_A_RULE } from "./inexpressible.js";

/** Go's `\s` is ASCII, and its dot stops only at a line feed. */
const SPACE = String.raw`\s\v\p{Z}\x{FEFF}`;
const DOT = String.raw`[^\n\r\p{Zl}\p{Zp}]`;

const ESCAPE = String.raw`\\(?:u\{[\da-fA-F]+\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|[pP]\{[^}]*\}|.)`;
const TOKEN = new RegExp(String.raw`${ESCAPE}|\[(?:\\.|[^\]\\])*\]|\(\?(?:<?[=!]|[ims-]+:)|\.`, "gsu");
const IN_CLASS = new RegExp(String.raw`${ESCAPE}|\[`, "gsu");

/** The pattern that matches just this text. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function patternOf({ source, flags }: RegExp, path: Path): string {
  const refuse = (what: string, advice = "write it another way") =>
    inexpressible(path, `a pattern with ${what}`, advice);
  const isUnicode = flags === "u";
  if (flags && !isUnicode) throw refuse(`the flags "${flags}"`, "spell out their effect, as in [A-Za-z]");

  function escaped(token: string, inClass: boolean): string {
    const letter = token[1] as string;
    if (token === "[") return "\\[";
    if (letter === "s") return inClass ? SPACE : `[${SPACE}]`;
    if (letter === "S" && !inClass) return `[^${SPACE}]`;
    if (/^\\u(?:\{|[\da-f]{4})/i.test(token) && (isUnicode || token[2] !== "{") && !/^\\ud[89a-f]/i.test(token))
      return `\\x{${token.slice(2).replace(/[{}]/g, "")}}`;
    if (isUnicode && /^\\[pP]\{(?:(?:Script|sc)=\w+|[A-Z][a-z]?)\}/.test(token)) return token.replace(/\w+=/, "");
    if (/^\\(?:[dDwWfnrtv]|x..|[ -/:-@[-`{-~])$/.test(token) || (/[bB]/.test(letter) && !inClass)) return token;
    throw refuse(/[1-9k]/.test(letter) ? "a backreference" : `${token}${inClass ? " inside [ ]" : ""}`);
  }

  const pattern = source.replace(TOKEN, (token) => {
    if (token === ".") return DOT;
    if (token[0] === "(") throw /[=!]$/.test(token) ? refuse("a lookahead or lookbehind", USE_A_RULE) : refuse("flags");
    if (token[0] === "\\") return escaped(token, false);
    if (["[^]", "[\\s\\S]", "[\\S\\s]"].includes(token)) return "[\\s\\S]";
    if (token === "[]") throw refuse("an empty [ ]");
    return `[${token.slice(1).replace(IN_CLASS, (inner) => escaped(inner, true))}`;
  });
  const fault = patternFault(pattern);
  if (fault) throw refuse(`what Go cannot read (${fault})`);
  return pattern;
}
