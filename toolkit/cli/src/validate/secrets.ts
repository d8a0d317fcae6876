import type { ManifestEntry } from "@kubewright/manifests";

const NAMES_SECRET = /\bkind\W+secret(?:list)?\b|string_?data|secretGenerator/i;

/**
 * Judged on the whole text, and broadly, because a Secret's value can stand on any line of its document: in flow style,
 * behind an anchor, in an annotation, beside other items of a list, or in what broken YAML has made of it.
 */
export function mayHoldSecret(text: string): boolean {
  if (NAMES_SECRET.test(text)) return true;
  const isFragment = !/\bkind["']?\s*:\s*["']?[A-Z]/.test(text);
  return isFragment || (/\bdata["']?\s*:/.test(text) && !/\bkind\W+ConfigMap\b/.test(text));
}

function isIndented(text: string): boolean {
  return /^[ \t]/.test(/^[ \t]*(?!---)[^\s#]/m.exec(text)?.[0] ?? "");
}

/** Whether the last line announces a value that never came, as `config: |` does. */
function endsOpen(text: string): boolean {
  return /(?::|\s[|>][-+\d]*)$/.test(text.trimEnd().slice(-8));
}

/** A `---` at the margin cuts a Secret's value in two, and the rest of it is read as further documents. */
export class SecretTracker {
  private previous: ManifestEntry | undefined;
  private wasContinuation = false;

  /** To be asked of each entry of one source, in order. */
  mayContinueSecret(entry: ManifestEntry): boolean {
    const { previous, wasContinuation } = this;
    this.previous = entry;
    if (!previous || previous.document === entry.document || entry.document.frame?.before) return wasContinuation;
    const { text } = previous.document;
    const isCutOff = previous.error !== undefined || isIndented(entry.document.text) || endsOpen(text);
    this.wasContinuation = isCutOff && (wasContinuation || NAMES_SECRET.test(text));
    return this.wasContinuation;
  }
}
