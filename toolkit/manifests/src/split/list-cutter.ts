import { ParseFailure } from "../parse-failure.js";
import { ParsedDocument } from "../parsed-document.js";
import { isMap, type Tree } from "../tree.js";
import type { Frame, SourceDocument } from "../types.js";
import { type Cut, type Cuts, firstYamlItem, jsonCuts, pastFirstDash, yamlCuts } from "./item-ends.js";

/** A smaller List is read whole, so that a syntax error in it hides all its items, as it does from kubectl. */
const LARGEST_WHOLE_LIST = 4 * 1024 * 1024;
const MAY_SET_ANCHOR = /(?:^|[\s,[{])&[\w-]/;

type Format = SourceDocument["format"];

export interface Piece extends Cut {
  readonly frame: Frame;
}

/** Undefined if the text is broken. */
function treeOf(format: Format, text: string, frame: Frame): Tree | undefined {
  try {
    return new ParsedDocument({ format, text, frame, line: 1, column: 1 }).parse();
  } catch (failure) {
    if (failure instanceof ParseFailure) return undefined;
    throw failure;
  }
}

/** Cuts one document between its items while it comes in, if it turns out to be a large List. */
export class ListCutter {
  /** What makes a List of the items that are left. Set from the first cut on. */
  private opening: string | undefined;
  private closing = "";
  private indent = 0;
  /** No text is searched again until it has doubled, so that one huge item takes linear time. */
  private nextSearchAt = LARGEST_WHOLE_LIST;

  constructor(private readonly format: Format) {}

  /** For the text after the last cut. */
  get lastFrame(): Frame | undefined {
    return this.opening === undefined ? undefined : { before: this.opening, after: "" };
  }

  /** The pieces that can be taken from the start of `text`, which is all that has come in since the last cut. */
  cut(text: string): Piece[] {
    if (text.length < this.nextSearchAt) return [];
    this.nextSearchAt = Infinity;
    const pieces: Piece[] = [];
    const cuts = this.cutsIn(text);
    for (let start = 0, step = cuts.next(); ; step = cuts.next()) {
      if (step.done) {
        if (step.value) this.nextSearchAt = 2 * (text.length - start);
        return pieces;
      }
      const frame = this.frameOf(text.slice(start, step.value.end));
      if (!frame) return pieces;
      pieces.push({ ...step.value, frame });
      start = step.value.next;
    }
  }

  private *cutsIn(text: string): Cuts {
    const isCut = this.opening !== undefined;
    if (this.format === "json") return yield* jsonCuts(text, isCut);
    if (isCut) return yield* yamlCuts(text, pastFirstDash(text), this.indent);
    const first = firstYamlItem(text);
    if (!first) return false;
    this.indent = first.indent;
    return yield* yamlCuts(text, first.offset, first.indent);
  }

  /** Undefined if the rest must stay with this piece. */
  private frameOf(piece: string): Frame | undefined {
    if (this.opening === undefined) return this.open(piece);
    const frame = { before: this.opening, after: this.closing };
    const maySetAnchor = this.format === "yaml" && piece.includes("&") && MAY_SET_ANCHOR.test(piece);
    return maySetAnchor && treeOf(this.format, piece, frame)?.hasAnchors ? undefined : frame;
  }

  private open(first: string): Frame | undefined {
    const isJson = this.format === "json";
    const tree = treeOf(this.format, first, { before: "", after: isJson ? "]}" : "" });
    const list = tree?.root;
    if (!isMap(list) || tree?.hasAnchors || Object.keys(list).at(-1) !== "items") return undefined;
    const { apiVersion, kind, items } = list;
    // kubectl writes a List's kind after its items, which then have kinds of their own.
    const hasKinds = kind === undefined ? Array.isArray(items) && items[0]?.kind : typeof kind === "string";
    if (typeof apiVersion !== "string" || apiVersion === "" || !hasKinds) return undefined;

    const head = Object.entries(kind === undefined ? { apiVersion } : { apiVersion, kind });
    const fields = head.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
    const standIn = kind === undefined ? '"kind": "List"' : "";
    this.opening = isJson ? `{${fields.join(",")},"items":[` : `${fields.join("\n")}\nitems:\n`;
    this.closing = isJson ? `]${standIn && ","}${standIn}}` : standIn;
    return { before: "", after: this.closing };
  }
}
