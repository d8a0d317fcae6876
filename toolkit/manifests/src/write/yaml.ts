import { LONGEST_KEY } from "../yaml/keys.js";
import { resolvePlain } from "../yaml/scalar-value.js";
import { toWireValue, type WireValue } from "./wire-value.js";

/**
 * Writes objects as YAML documents, with `apiVersion`, `kind` and `metadata` first.
 * A string is quoted if kubectl, YAML 1.1 or YAML 1.2 would read it as anything else.
 */
export function toYaml(objects: object | readonly object[]): string {
  const list: readonly object[] = Array.isArray(objects) ? objects : [objects];
  return list.map((object) => `${write(toWireValue(object), "")}\n`).join("---\n");
}

/** Writes a value whose first line is already indented, and whose other lines start with `margin`. */
function write(value: WireValue, margin: string): string {
  if (typeof value === "string") return isFitForBlock(value) ? writeBlock(value, margin) : writeInline(value);
  // YAML 1.1 takes an exponent for a number only after a dot.
  if (typeof value === "number") return String(value).replace(/^(-?\d)e/, "$1.0e");
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.map((item) => `- ${write(item, `${margin}  `)}`).join(`\n${margin}`) || "[]";
  return Array.from(value, ([key, item]) => writeEntry(key, item, margin)).join(`\n${margin}`) || "{}";
}

function writeEntry(key: string, value: WireValue, margin: string): string {
  const name = writeInline(key);
  const inner = `${margin}  `;
  const head = name.length < LONGEST_KEY ? `${name}:` : `? ${name}\n${margin}:`;
  const isNested = Array.isArray(value) ? value.length > 0 : value instanceof Map && value.size > 0;
  return `${head}${isNested ? `\n${inner}` : " "}${write(value, inner)}`;
}

const NEEDS_ESCAPE = /[\p{Cc}\p{Surrogate}\u2028\u2029\ufeff\ufffd-\uffff]/gu;
const NEEDS_QUOTES = /^(?:$|[\s?:,[\]{}#&*!|>'"%@`]|-(?:\s|$)|---|\.\.\.)|:(?:\s|$)|\s#|\s$/;
/** Wider than any one schema: numbers in every base, base 60, dates, and the keys for merge and default. */
const TYPED_ELSEWHERE =
  /^(?:[-+]?(?:[\d_.][\d_.:]*(?:e[-+]?\d+)?|0[box][\da-f_]+|\.inf|\.nan)|\d{4}-\d\d?-\d\d?(?:[t\s].*)?|<<|=)$/i;

function writeInline(text: string): string {
  const isPlain =
    text.search(NEEDS_ESCAPE) < 0 &&
    !NEEDS_QUOTES.test(text) &&
    !TYPED_ELSEWHERE.test(text) &&
    resolvePlain(text) === text;
  if (isPlain) return text;
  // Half a surrogate pair cannot be written in YAML; the server would make U+FFFD of it too.
  return JSON.stringify(text.replace(/\p{Surrogate}/gu, "\ufffd")).replace(
    NEEDS_ESCAPE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Lines of printable text that an editor's trimming of white space would not change. */
function isFitForBlock(text: string): boolean {
  return (
    text.includes("\n") &&
    !/^\s|[ \t]$|\n\n$/.test(text) &&
    !/[ \t]\n/.test(text) &&
    text.replace(/[\n\t]/g, "").search(NEEDS_ESCAPE) < 0
  );
}

function writeBlock(text: string, margin: string): string {
  const endsInBreak = text.endsWith("\n");
  const lines = (endsInBreak ? text.slice(0, -1) : text).split("\n");
  return `${endsInBreak ? "|" : "|-"}\n${lines.map((line) => line && margin + line).join("\n")}`;
}
