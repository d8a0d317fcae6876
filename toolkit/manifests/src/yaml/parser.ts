import { Char } from "../char.js";
import { isMap, type PlainMap, setKey, type Tree } from "../tree.js";
import { Anchors } from "./anchors.js";
import { at } from "./codes.js";
import type { Cursor } from "./cursor.js";
import { isIndicator, LONGEST_KEY, ordinaryKey, plainKeyColon, startsMarkedKey } from "./keys.js";
import { readBlockScalar, readPlain, readQuoted } from "./scalar-text.js";
import { keyName, resolvePlain, resolveTagged, STANDARD_TAG } from "./scalar-value.js";

const MERGE = Symbol("<<");
type Key = string | typeof MERGE;

const ANCHOR_NAME = /[\w-]+(?=[ \t\n?:,\]}%@`])/y;
const TAG = /!(?:<([\w\-;/?:@&=+$,.!~*'()[\]%]+)>|(!?)([\w\-;/?:@&=+$,.!~*'()[\]%]*))(?=[ \t\n])/y;

/**
 * Builds the value of one YAML document in a single pass, in the dialect that kubectl reads.
 * That dialect takes much that YAML 1.2 parsers refuse, such as a closing bracket in line with its key.
 */
export class YamlParser {
  /** Where the first `.inf` or `.nan` is, or -1. */
  nonFiniteOffset = -1;
  private anchors: Anchors | undefined;
  private valueCount = 0;
  /** The last scalar read, before it was given a type, and whether `<<` written that way means a merge. */
  private scalarText = "";
  private scalarMayMerge = false;
  /** Keys that came from a merge, which the map may then set itself without repeating anything. */
  private mergedKeys: Map<PlainMap, Set<string>> | undefined;

  constructor(
    private readonly cursor: Cursor,
    private readonly tree: Tree,
  ) {}

  /**
   * Reads the next value, which is empty if what comes next belongs to a parent.
   * @param indent the column of the enclosing block map or list
   * @param inMap whether that is a map, whose lists need no further indentation
   */
  value(indent: number, inMap: boolean, tag?: string, isAnchored = false): unknown {
    const { cursor } = this;
    const code = cursor.peek();
    const start = cursor.offset;
    this.valueCount++;
    if (code === Char.End) return this.scalar("", true, tag, start);

    if (cursor.flowDepth === 0) {
      const { column } = cursor;
      const startsItem = code === Char.Dash && cursor.blankFollows;
      if (column >= indent && (code === Char.Pipe || code === Char.Greater)) {
        return this.scalar(readBlockScalar(cursor, indent), false, tag, start);
      }
      if (column < indent || (column === indent && !(startsItem && inMap))) return this.scalar("", true, tag, start);
      if (startsItem) return this.blockList(column, column === indent);
      if (cursor.blockMayStart && this.startsKey(code)) return this.blockMap(column);
    }

    switch (code) {
      case Char.DoubleQuote:
      case Char.SingleQuote:
        return this.scalar(readQuoted(cursor, code), false, tag, start);
      case Char.OpenBracket:
        return this.flowList(indent);
      case Char.OpenBrace:
        return this.flowMap(indent);
      case Char.Bang:
        if (tag !== undefined) cursor.fail("a value takes only one tag");
        return this.value(indent, inMap, this.tag(), isAnchored);
      case Char.Ampersand:
        if (isAnchored) cursor.fail("a value takes only one anchor");
        return this.anchored(indent, inMap, tag);
      case Char.Star:
        if (isAnchored || tag !== undefined) cursor.fail("an alias takes no anchor or tag");
        return this.alias();
      default:
        if (this.startsPlain(code)) return this.scalar(readPlain(cursor, indent), true, tag, start);
        if (isAnchored || tag !== undefined) return this.scalar("", true, tag, start);
        return cursor.fail("expected a value; one that starts with this character needs quotes");
    }
  }

  private startsKey(code: Char): boolean {
    const { codes, offset } = this.cursor;
    if (isIndicator(code)) return startsMarkedKey(this.cursor, offset);
    return (code === Char.Question && this.cursor.blankFollows) || plainKeyColon(codes, offset) >= 0;
  }

  private startsPlain(code: Char): boolean {
    const { cursor } = this;
    if (code === Char.Question || code === Char.Colon) return cursor.flowDepth === 0 && !cursor.blankFollows;
    return code === Char.Dash ? !cursor.blankFollows : !isIndicator(code);
  }

  private scalar(text: string, isPlain: boolean, tag: string | undefined, offset: number): unknown {
    this.scalarText = text;
    this.tree.extent(offset, this.cursor.offset);
    this.scalarMayMerge = tag === undefined ? isPlain : tag === "!" || tag === `${STANDARD_TAG}merge`;
    if (tag === undefined && !isPlain) return text;
    const value = tag === undefined ? resolvePlain(text) : resolveTagged(text, tag);
    if (value === undefined) this.cursor.fail("this value is not of the type that its tag names", offset);
    if (typeof value === "number" && !Number.isFinite(value) && this.nonFiniteOffset < 0) this.nonFiniteOffset = offset;
    return value;
  }

  private match(pattern: RegExp, offset: number, otherwise: string): RegExpExecArray {
    const { cursor } = this;
    pattern.lastIndex = offset;
    const match = pattern.exec(cursor.text) ?? cursor.fail(otherwise);
    cursor.offset = pattern.lastIndex;
    cursor.blockMayStart = false;
    return match;
  }

  private tag(): string {
    const { offset } = this.cursor;
    const malformed = "this is not a tag that kubectl knows how to read; quote a value that starts with !";
    const [, verbatim, secondBang, name = ""] = this.match(TAG, offset, malformed);
    const isMalformed = secondBang ? name === "" : /^[\w-]+!/.test(name);
    if (isMalformed || /%(?![\da-f]{2})/i.test(verbatim ?? name)) this.cursor.fail(malformed, offset);
    return verbatim ?? (secondBang ? STANDARD_TAG : "!") + name;
  }

  private anchorName(): string {
    const malformed = "an anchor's name is letters, digits, - and _; quote a value that starts with * or &";
    return this.match(ANCHOR_NAME, this.cursor.offset + 1, malformed)[0];
  }

  private anchored(indent: number, inMap: boolean, tag: string | undefined): unknown {
    this.anchors ??= new Anchors(this.tree, this.cursor.text.length);
    this.tree.hasAnchors = true;
    const anchor = this.anchors.open(this.anchorName());
    anchor.value = this.value(indent, inMap, tag, true);
    anchor.text = this.scalarText;
    anchor.isOpen = false;
    return anchor.value;
  }

  private alias(): unknown {
    const { offset, text } = this.cursor;
    this.anchors ??= new Anchors(this.tree, text.length);
    const alias = this.anchors.expand(this.anchorName(), offset, this.valueCount);
    this.scalarText = alias.text;
    this.scalarMayMerge = false;
    return alias.value;
  }

  private blockList(indent: number, isLevelWithKey: boolean): unknown[] {
    const { cursor, tree } = this;
    const list: unknown[] = [];
    tree.checkDepth(cursor.offset);
    for (;;) {
      if (!cursor.blockMayStart) cursor.fail("a list starts on a line of its own; or quote the value");
      const dash = cursor.offset++;
      if (tree.places) tree.place(list, list.length, this.valueOffset(indent, dash), this.valueOffset(indent, dash));
      tree.path.push(list.length);
      list.push(this.value(indent, false));
      tree.path.pop();
      if (this.blockEnds(indent)) return list;
      if (cursor.peek() === Char.Dash && cursor.blankFollows) continue;
      if (isLevelWithKey) return list;
      cursor.fail("expected - and a list item, as in the lines above; check the indentation");
    }
  }

  private blockMap(indent: number): PlainMap {
    const { cursor } = this;
    const map: PlainMap = {};
    this.tree.checkDepth(cursor.offset);
    do {
      const keyOffset = cursor.offset;
      const isExplicit = at(cursor.codes, keyOffset) === Char.Question && cursor.blankFollows;
      const key = isExplicit ? this.explicitKey(indent) : this.implicitKey();
      const hasValue = !isExplicit || (cursor.peek() === Char.Colon && cursor.blankFollows && cursor.column === indent);
      if (hasValue) cursor.offset++;
      this.entry(map, key, keyOffset, indent, hasValue);
    } while (!this.blockEnds(indent));
    return map;
  }

  /** After an entry or item: whether its map or list is over. If not, the next one starts here. */
  private blockEnds(indent: number): boolean {
    const { cursor } = this;
    const code = cursor.peek();
    if (code === Char.End || cursor.column < indent) return true;
    if (cursor.column === indent && cursor.blockMayStart) return false;
    if (code === Char.Colon)
      cursor.fail("no key can end here; check the indentation, or quote a value that holds a colon");
    if (cursor.blockMayStart) cursor.fail("this line is not level with the keys or items before it");
    return cursor.fail("unexpected text after the value; quote the whole value");
  }

  private explicitKey(indent: number): Key {
    const offset = this.cursor.offset++;
    return this.key(this.nestedKey(indent), offset);
  }

  /** Reads a key that may be any value. It counts as a level, so that keys within keys meet the limit on depth. */
  private nestedKey(indent: number): unknown {
    this.tree.path.push("?");
    const key = this.value(indent, true);
    this.tree.path.pop();
    return key;
  }

  /** Reads a key up to its colon. */
  private implicitKey(): Key {
    const { cursor } = this;
    const { text, codes, offset: start } = cursor;
    const code = at(codes, start);
    cursor.blockMayStart = false;
    if (this.startsPlain(code)) {
      const colon = plainKeyColon(codes, start);
      if (colon >= 0) {
        let end = colon;
        while (at(codes, end - 1) <= Char.Space) end--;
        cursor.offset = colon;
        this.tree.extent(start, end);
        this.valueCount++;
        return (
          ordinaryKey(cursor, start, end) ??
          this.key(this.scalar(text.slice(start, end), true, undefined, start), start)
        );
      }
    } else if (isIndicator(code) && startsMarkedKey(cursor, start)) {
      const key = this.key(this.value(-1, false), start);
      if (cursor.peek() === Char.Colon) return key;
    }
    if (code === Char.Dash)
      cursor.fail("expected a key, as in the lines above; a list item is - and then a space", start);
    return cursor.fail("expected a key, then a colon and a space", start);
  }

  private key(key: unknown, offset: number): Key {
    if (typeof key === "string") return key === "<<" && this.scalarMayMerge ? MERGE : key;
    const name = keyName(key, this.scalarText);
    if (name !== undefined) return name;
    if (isMap(key))
      this.cursor.fail("a map cannot be a key; if this is a template, render it or quote the value", offset);
    return this.cursor.fail("this key cannot be a JSON key; quote it", offset);
  }

  /** Reads the value of `key` into `map`. */
  private entry(map: PlainMap, key: Key, keyOffset: number, indent: number, hasValue: boolean): void {
    const { cursor, tree } = this;
    const isAlias = key === MERGE && cursor.peek() === Char.Star;
    if (key !== MERGE) {
      if (Object.hasOwn(map, key) && !this.mergedKeys?.get(map)?.delete(key)) tree.warnOfDuplicate(key, keyOffset);
      if (tree.places) tree.place(map, key, keyOffset, hasValue ? this.valueOffset(indent, keyOffset) : keyOffset);
    }
    tree.path.push(key === MERGE ? "<<" : key);
    const value = hasValue ? this.value(indent, true) : null;
    tree.path.pop();
    if (key === MERGE) this.merge(map, Array.isArray(value) && !isAlias ? value : [value], keyOffset);
    else setKey(map, key, value);
  }

  /** Where the next value is written, or `otherwise` if it is empty. */
  private valueOffset(indent: number, otherwise: number): number {
    const { cursor } = this;
    const isWritten = cursor.peek() !== Char.End && (cursor.flowDepth > 0 || cursor.column > indent);
    return isWritten ? cursor.offset : otherwise;
  }

  /** kubectl merges in the order of writing, so `<<` replaces the keys before it. Within a list, the first map wins. */
  private merge(map: PlainMap, sources: unknown[], offset: number): void {
    const { tree } = this;
    this.mergedKeys ??= new Map();
    const merged = this.mergedKeys.get(map) ?? new Set();
    this.mergedKeys.set(map, merged);
    for (const source of sources.toReversed()) {
      if (!isMap(source)) this.cursor.fail("<< takes a map, or a list of maps", offset);
      for (const key of Object.keys(source)) {
        if (Object.hasOwn(map, key) && !merged.has(key)) {
          const message = "this << replaces the value given above it; move the << up to keep that value";
          tree.warn("overridden-by-merge", message, offset, [...tree.path, key]);
        }
        merged.add(key);
        setKey(map, key, source[key]);
        const place = tree.places?.get(source)?.get(key);
        if (place) tree.place(map, key, place.key, place.value);
      }
    }
  }

  private flowList(indent: number): unknown[] {
    const { cursor, tree } = this;
    const list: unknown[] = [];
    const opening = this.openFlow();
    while (this.flowContinues(Char.CloseBracket, opening, list.length === 0)) {
      const { offset, lineStart } = cursor;
      const isExplicit = cursor.peek() === Char.Question;
      if (isExplicit) cursor.offset++;
      tree.place(list, list.length, offset, offset);
      tree.path.push(list.length);
      let item = this.value(indent, false);
      if (isExplicit || cursor.peek() === Char.Colon) {
        const pair: PlainMap = {};
        tree.checkDepth(offset);
        this.flowEntry(pair, item, offset, isExplicit ? undefined : lineStart, indent);
        item = pair;
      }
      tree.path.pop();
      list.push(item);
    }
    return list;
  }

  private flowMap(indent: number): PlainMap {
    const { cursor } = this;
    const map: PlainMap = {};
    const opening = this.openFlow();
    for (let isFirst = true; this.flowContinues(Char.CloseBrace, opening, isFirst); isFirst = false) {
      const { offset, lineStart } = cursor;
      const isExplicit = cursor.peek() === Char.Question;
      if (isExplicit) cursor.offset++;
      this.flowEntry(map, this.nestedKey(indent), offset, isExplicit ? undefined : lineStart, indent);
    }
    return map;
  }

  /** Reads what follows a key in `[]` or `{}`. `keyLine` is given when the colon has to be on the key's line. */
  private flowEntry(map: PlainMap, key: unknown, offset: number, keyLine: number | undefined, indent: number): void {
    const { cursor } = this;
    const name = this.key(key, offset);
    let hasValue = cursor.peek() === Char.Colon;
    if (hasValue) {
      if (keyLine !== undefined && (cursor.lineStart !== keyLine || cursor.offset - offset > LONGEST_KEY)) {
        cursor.fail(`a key and its colon fit on one line, in ${LONGEST_KEY} characters; is a comma missing?`);
      }
      cursor.offset++;
      const next = cursor.peek();
      hasValue = next !== Char.Comma && next !== Char.CloseBrace && next !== Char.CloseBracket;
    }
    this.entry(map, name, offset, indent, hasValue);
  }

  private openFlow(): number {
    this.tree.checkDepth(this.cursor.offset);
    this.cursor.flowDepth++;
    return this.cursor.offset++;
  }

  /** Moves to the next item of `[]` or `{}`, or past the closing character if there is none. */
  private flowContinues(closing: Char, opening: number, isFirst: boolean): boolean {
    const { cursor } = this;
    let code = cursor.peek();
    if (!isFirst && code !== closing && code !== Char.End) {
      if (code !== Char.Comma) cursor.fail(`expected a comma or ${String.fromCharCode(closing)}`);
      cursor.offset++;
      code = cursor.peek();
    }
    if (code === Char.End) cursor.fail("this bracket is never closed", opening);
    if (code !== closing) return true;
    cursor.offset++;
    cursor.flowDepth--;
    cursor.blockMayStart = false;
    return false;
  }
}
