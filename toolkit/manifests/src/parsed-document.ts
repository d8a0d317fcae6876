import { parseJson } from "./json.js";
import { type Place, type Places, Tree } from "./tree.js";
import type { Path, Position, SourceDocument } from "./types.js";
import { normalizeYaml, parseYaml } from "./yaml/document.js";

/** Parses a document, and turns its offsets and paths into positions when asked. */
export class ParsedDocument {
  private readonly text: string;
  /** The start of each line, as far as anyone has looked. */
  private readonly lineStarts = [0];
  private placed: Tree | undefined;

  constructor(readonly source: SourceDocument) {
    this.text = source.format === "yaml" ? normalizeYaml(source.text) : source.text;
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

  positionAt(offset: number): Position {
    const { lineStarts, source } = this;
    for (let start = lineStarts.at(-1) ?? 0; start <= offset; lineStarts.push(start)) {
      start = this.text.indexOf("\n", start) + 1 || Number.POSITIVE_INFINITY;
    }
    let low = 0;
    for (let high = lineStarts.length - 1; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if ((lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: source.line + low, column: offset - (lineStarts[low] ?? 0) + (low === 0 ? source.column : 1) };
  }
}
