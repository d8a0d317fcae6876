/** Where the text of a List may be cut between two items, found without parsing it. */
import { Char } from "../char.js";

export interface Cut {
  /** Where one item's text ends, and where the next one's starts. */
  readonly end: number;
  readonly next: number;
}

/** Yields the cuts in a text, and returns whether the items may go on after it. */
export type Cuts = Generator<Cut, boolean>;

const FIRST_ITEM = /^"?items"?:[ \t]*(?:#.*)?\r?\n(?:[ \t]*(?:#.*)?\r?\n)*?( *)-\s/m;

/** How far the dashes of the items are indented, and where the first stands. */
export function firstYamlItem(text: string): { indent: number; offset: number } | undefined {
  const match = FIRST_ITEM.exec(text);
  return match ? { indent: match[1]?.length ?? 0, offset: match.index + match[0].length - 1 } : undefined;
}

/** A quoted string may go on in a line that starts with a dash, so only a dash before one of these keys counts. */
export function* yamlCuts(text: string, from: number, indent: number): Cuts {
  // Comments go with the item below them. A line that is indented further may be part of a block of text.
  const comments = `(?: {0,${indent}}#.*\\r?\\n){0,20}`;
  const item = `${comments} {${indent}}-\\s+"?(?:apiVersion|kind|metadata)"?:`;
  const lines = new RegExp(`\\n(?=(${item})|[^\\s#-])`, "g");
  lines.lastIndex = from;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    if (line[1] === undefined) return false;
    yield { end: line.index + 1, next: line.index + 1 };
    lines.lastIndex += line[1].length;
  }
  return true;
}

/** Where the first item starts in a text that starts with it, past any comments. */
export function pastFirstDash(text: string): number {
  return text.search(/^ *-/m) + 1;
}

const NEXT_OBJECT = /,[ \t\r\n]*(?=\{)/y;

/** @param isInItems whether the text starts at an item, and not at the List's own brace */
export function* jsonCuts(text: string, isInItems: boolean): Cuts {
  let depth = isInItems ? 2 : 0;
  let isInList = isInItems;
  let isCut = isInItems;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === Char.DoubleQuote) {
      while (++offset < text.length && text.charCodeAt(offset) !== Char.DoubleQuote) {
        if (text.charCodeAt(offset) === Char.Backslash) offset++;
      }
    } else if (code === Char.OpenBrace || code === Char.OpenBracket) {
      if (++depth === 2) isInList = code === Char.OpenBracket;
    } else if (code === Char.CloseBrace || code === Char.CloseBracket) {
      if (--depth < 2 && isCut) return false;
    } else if (code === Char.Comma && depth === 2 && isInList) {
      NEXT_OBJECT.lastIndex = offset;
      if (!NEXT_OBJECT.test(text)) continue;
      isCut = true;
      yield { end: offset, next: NEXT_OBJECT.lastIndex };
    }
  }
  return true;
}
