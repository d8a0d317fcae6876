/** `# kubewright-ignore: CODE`, at the end of a line or above one. */
import { linesOf, type SourceDocument } from "@kubewright/manifests";

export const COMMENT_MARK = "kubewright-ignore";
const COMMENT = /(?:^|\s)#\s*kubewright-ignore(?![\w-]):?\s*((?:[\w-]+\/[\w*-]+[\s,]*)*)(\S?)/;

export interface Comment {
  readonly line: number;
  /** Empty for every code. */
  readonly codes: readonly string[];
  /** The lines that it speaks for. */
  readonly first: number;
  readonly last: number;
}

function isContent(line: string): boolean {
  return /^\s*(?!---)[^\s#]/.test(line);
}

/** The last row of what starts in a row: its indented lines, and the items of a list that is not indented. */
function endOf(lines: readonly string[], row: number): number {
  const start = lines[row] ?? "";
  const indent = start.search(/\S/);
  const isBeyond = (line: string): boolean => {
    const own = line.search(/\S/);
    return own < indent || (own === indent && (line[own] !== "-" || start[indent] === "-"));
  };
  const next = lines.findIndex((line, index) => index > row && isContent(line) && isBeyond(line));
  return (next < 0 ? lines.length : next) - 1;
}

/** A comment speaks for a key and all within it. Above a document's first key, it speaks for the document. */
export function commentsIn({ text, line: top }: SourceDocument): Comment[] {
  const lines = linesOf(text);
  const firstKey = lines.findIndex(isContent);
  return lines.flatMap((line, row) => {
    const [comment, list = "", next = ""] = COMMENT.exec(line) ?? [];
    if (comment === undefined) return [];
    const start = lines.findIndex((one, index) => index >= row && isContent(one));
    const [first, last] = row < firstKey ? [0, lines.length] : [start, start < 0 ? start : endOf(lines, start)];
    // A word that is no code must not silence every code.
    const codes = list === "" && /\w/.test(next) ? [next] : list.split(/[\s,]+/).filter(Boolean);
    return { line: top + row, codes, first: top + first, last: top + last };
  });
}
