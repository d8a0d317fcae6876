import { Char } from "./char.js";
import { fromFloat, fromInteger } from "./numbers.js";
import { ParseFailure } from "./parse-failure.js";
import { type PlainMap, setKey, type Tree } from "./tree.js";

const NUMBER = /-?(?:0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?/y;
const LITERALS = [
  ["true", true],
  ["false", false],
  ["null", null],
] as const;

/** `JSON.parse` rounds large integers, hides repeated keys, gives no positions and quotes the input in its errors. */
export function parseJson(text: string, tree: Tree): void {
  const parser = new JsonParser(text, tree);
  tree.root = parser.value();
}

class JsonParser {
  private offset = 0;

  constructor(
    private readonly text: string,
    private readonly tree: Tree,
  ) {}

  value(): unknown {
    const next = this.peek();
    if (next === '"') return this.string();
    if (next === "{") return this.map();
    if (next === "[") return this.list();
    for (const [word, value] of LITERALS) {
      if (!this.text.startsWith(word, this.offset)) continue;
      this.offset += word.length;
      return value;
    }
    return this.number();
  }

  private map(): PlainMap {
    const { tree } = this;
    const map: PlainMap = {};
    tree.checkDepth(this.offset++);
    if (this.take("}")) return map;
    do {
      if (this.peek() !== '"') this.fail("expected a key in double quotes");
      const keyOffset = this.offset;
      const key = this.string();
      if (!this.take(":")) this.fail("expected a colon after the key");
      if (Object.hasOwn(map, key)) tree.warnOfDuplicate(key, keyOffset);
      this.peek();
      tree.place(map, key, keyOffset, this.offset);
      tree.path.push(key);
      setKey(map, key, this.value());
      tree.path.pop();
    } while (this.take(","));
    if (!this.take("}")) this.fail("expected a comma or }");
    return map;
  }

  private list(): unknown[] {
    const { tree } = this;
    const list: unknown[] = [];
    tree.checkDepth(this.offset++);
    if (this.take("]")) return list;
    do {
      this.peek();
      tree.place(list, list.length, this.offset, this.offset);
      tree.path.push(list.length);
      list.push(this.value());
      tree.path.pop();
    } while (this.take(","));
    if (!this.take("]")) this.fail("expected a comma or ]");
    return list;
  }

  private string(): string {
    const { text, offset: start } = this;
    let escaped = false;
    let end = start + 1;
    for (let code = text.charCodeAt(end); code !== Char.DoubleQuote; code = text.charCodeAt(++end)) {
      if (!(code >= Char.Space)) this.fail("this string is not closed on its line, or holds a control character");
      if (code !== Char.Backslash) continue;
      escaped = true;
      end++;
    }
    this.offset = end + 1;
    if (!escaped) return text.slice(start + 1, end);
    try {
      return (JSON.parse(text.slice(start, end + 1)) as string).replace(/\p{Surrogate}/gu, "\ufffd");
    } catch {
      throw new ParseFailure("this string has an escape that JSON does not know", start);
    }
  }

  private number(): number | bigint {
    NUMBER.lastIndex = this.offset;
    const [digits, fraction, exponent] = NUMBER.exec(this.text) ?? this.fail("expected a JSON value");
    const value = Number(digits);
    if (!Number.isFinite(value)) this.fail("this number is too large");
    this.offset += digits.length;
    return fraction || exponent || Number.isSafeInteger(value) ? fromFloat(value) : fromInteger(BigInt(digits));
  }

  /** The next character that is not white space. */
  private peek(): string | undefined {
    let code = this.text.charCodeAt(this.offset);
    while (code === Char.Space || code === Char.Newline || code === Char.Return || code === Char.Tab)
      code = this.text.charCodeAt(++this.offset);
    return this.text[this.offset];
  }

  private take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.offset++;
    return true;
  }

  private fail(message: string): never {
    throw new ParseFailure(message, this.offset);
  }
}
