import { linesOf, type SourceDocument } from "@kubewright/manifests";
import { escapeText } from "../terminal/escape.js";
import type { LocatedIssue, Result } from "../validate/result.js";
import { mayHoldSecret } from "../validate/secrets.js";

const SHOWN_BEFORE = 70;
const SHOWN_AFTER = 50;

export interface Excerpt {
  /** The source line, escaped, and cut around the position if it is long. */
  readonly text: string;
  /** How many terminal cells lie before the position. */
  readonly indent: number;
  /** How many cells of this line the issue is about. */
  readonly width: number;
}

/** The lines of each document, or none where they are not to be shown. */
const linesByDocument = new WeakMap<SourceDocument, readonly string[]>();

/** The source at a position, unless showing it might reveal a Secret's value. */
export function excerptOf(
  { entry: { object }, continuesSecret }: Result,
  { quoted: { document, span: position } }: LocatedIssue,
): Excerpt | undefined {
  if (object?.kind === "Secret" || continuesSecret) return undefined;
  let lines = linesByDocument.get(document);
  if (lines === undefined) {
    // An error may stand after the last line.
    lines = mayHoldSecret(document.text) ? [] : [...linesOf(document.text), ""];
    linesByDocument.set(document, lines);
  }
  const line = lines[position.line - document.line];
  if (line === undefined) return undefined;
  const at = position.column - (position.line === document.line ? document.column : 1);
  const visible = (text: string) => escapeText(text.replaceAll("\t", "→"));
  const before = (at > SHOWN_BEFORE ? "…" : "") + visible(line.slice(Math.max(at - SHOWN_BEFORE, 0), at));
  const after = visible(line.slice(at, at + SHOWN_AFTER)) + (line.length > at + SHOWN_AFTER ? "…" : "");
  const length = position.endLine === position.line ? position.endColumn - position.column : SHOWN_AFTER;
  const width = Math.max(cellsOf(visible(line.slice(at, at + Math.min(length, SHOWN_AFTER)))), 1);
  return { text: before + after, indent: cellsOf(before), width };
}

function cellsOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = /[\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/gu;
  return [...text.replace(/\p{Mark}/gu, "").replace(wide, "..")].length;
}
