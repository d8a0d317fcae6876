import type { ManifestEntry, Position, SourceDocument } from "@kubewright/manifests";
import { escapeText } from "../terminal/escape.js";

const SHOWN_BEFORE = 70;
const SHOWN_AFTER = 50;

export interface Excerpt {
  /** The source line, escaped, and cut around the position if it is long. */
  readonly text: string;
  /** How many terminal cells lie before the position. */
  readonly indent: number;
}

/**
 * Judged on the whole text, and broadly, because a Secret's value can stand on any line of its document: in flow style,
 * behind an anchor, in an annotation, beside other items of a list, or in what broken YAML has made of it.
 */
function mayHoldSecret(text: string): boolean {
  if (/\bkind\W+secret(?:list)?\b|string_?data/i.test(text)) return true;
  const isFragment = !/\bkind["']?\s*:\s*["']?[A-Z]/.test(text);
  return isFragment || (/\bdata["']?\s*:/.test(text) && !/\bkind\W+ConfigMap\b/.test(text));
}

/** The lines of each document, or none where they are not to be shown. */
const linesByDocument = new WeakMap<SourceDocument, readonly string[]>();

/** The source at a position, unless showing it might reveal a Secret's value. */
export function excerptOf({ document, object }: ManifestEntry, position: Position): Excerpt | undefined {
  if (object?.kind === "Secret") return undefined;
  let lines = linesByDocument.get(document);
  if (lines === undefined) {
    lines = mayHoldSecret(document.text) ? [] : document.text.replace(/^\ufeff/, "").split(/\r{1,2}\n|[\r\n]/);
    linesByDocument.set(document, lines);
  }
  const line = lines[position.line - document.line];
  if (line === undefined) return undefined;
  const at = position.column - (position.line === document.line ? document.column : 1);
  const visible = (text: string) => escapeText(text.replaceAll("\t", "→"));
  const before = (at > SHOWN_BEFORE ? "…" : "") + visible(line.slice(Math.max(at - SHOWN_BEFORE, 0), at));
  const after = visible(line.slice(at, at + SHOWN_AFTER)) + (line.length > at + SHOWN_AFTER ? "…" : "");
  return { text: before + after, indent: cellsOf(before) };
}

function cellsOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = /[\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/gu;
  return [...text.replace(/\p{Mark}/gu, "").replace(wide, "..")].length;
}
