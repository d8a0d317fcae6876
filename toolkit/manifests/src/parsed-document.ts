import { parseJson } from "./json.js";
import { type Place, type Places, Tree } from "./tree.js";
import type { Path, Position, SourceDocument, Span } from "./types.js";
import { normalizeYaml, parseYaml } from "./yaml/document.js";

/** Each document in which a position has been looked up, so that it is not parsed yet again. */
const located = new WeakMap<SourceDocument, ParsedDocument>();

/** A quoted string, or the characters up to a blank or a mark that ends a value. */
const WORD = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\n]*'|\S[^\s,\]}]*?(?=:?[\s,\]}]|$)/y;

/** The key or scalar that starts at a position from `locate`. At an error or a warning, the word that stands there. */
export function spanAt(document: SourceDocument, { line, column }: Position): Span {
  const parsed = located.get(document) ?? new ParsedDocument(document);
  located.set(document, parsed);
  const end = parsed.endOf({ line, column });
  return { line, column, endLine: end.line, endColumn: end.column };
}

/** Parses a document, and turns its offsets and paths into positions when asked. */
export class ParsedDocument {
  private readonly text: string;
  /** Where `text` would start in the input, frame included. */
  private readonly start: Position;
  /** The start of each line, as far as anyone has looked. */
  private readonly lineStarts = [0];
  private placed: Tree | undefined;

  constructor(readonly source: SourceDocument) {
    const { format, frame, line, column } = source;
    const text = frame ? frame.before + source.text + frame.after : source.text;
    this.text = format === "yaml" ? normalizeYaml(text) : text;
    const above = frame?.before.split("\n");
    this.start = above ? { line: line - above.length + 1, column: column - (above.at(-1)?.length ?? 0) } : source;
  }

  /** Throws a ParseFailure if the document is broken. */
  parse(places?: Places): Tree {
    const tree = new Tree(places);
    if (this.source.format === "yaml") parseYaml(this.text, tree);
    else parseJson(this.text, tree);
    const replaced = this.text.indexOf("\ufffd");
    if (replaced >= 0) {
      tree.warn(
        "bad-encoding",
        "this is read as U+FFFD, the mark for bytes that are not UTF-8; save the file as UTF-8",
        replaced,
      );
    }
    return tree;
  }

  offsetOf(path: Path, part: "key" | "value"): number {
    this.placed ??= this.parse(new Map());
    located.set(this.source, this);
    let value = this.placed.root;
    let place: Place = { key: this.placed.rootOffset, value: this.placed.rootOffset };
    for (const step of path) {
      const next = this.placed.places?.get(value as object)?.get(Array.isArray(value) ? Number(step) : String(step));
      if (next === undefined) return place.key;
      place = next;
      value = (value as Record<string | number, unknown>)[step];
    }
    return part === "value" && (typeof value !== "object" || value === null) ? place.value : place.key;
  }

  endOf(position: Position): Position {
    const { lineStarts, start: top, text } = this;
    const row = position.line - top.line;
    this.findLinesWhile(() => lineStarts.length <= row);
    const start = (lineStarts[row] ?? Infinity) + position.column - (row === 0 ? top.column : 1);
    WORD.lastIndex = start;
    const length =
      text.slice(start, this.placed?.ends?.get(start) ?? 0).trimEnd().length || WORD.exec(text)?.[0].length;
    return length ? this.positionAt(start + length) : { ...position, column: position.column + 1 };
  }

  private findLinesWhile(isWanted: (lastStart: number) => boolean): void {
    const { lineStarts } = this;
    for (let start = lineStarts.at(-1) ?? 0; start < Infinity && isWanted(start); lineStarts.push(start)) {
      start = this.text.indexOf("\n", start) + 1 || Infinity;
    }
  }

  positionAt(offset: number): Position {
    const { lineStarts, start } = this;
    this.findLinesWhile((lastStart) => lastStart <= offset);
    let low = 0;
    for (let high = lineStarts.length - 1; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if ((lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: start.line + low, column: offset - (lineStarts[low] ?? 0) + (low === 0 ? start.column : 1) };
  }
}
