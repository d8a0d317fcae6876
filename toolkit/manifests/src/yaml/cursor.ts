import { ParseFailure } from "../parse-failure.js";

// biome-ignore lint/suspicious/noConstEnum: inlined into the parser's inner loops, and not exported from the package
export const enum Char {
  End = 0,
  Tab = 0x09,
  Newline = 0x0a,
  Space = 0x20,
  Bang = 0x21,
  DoubleQuote = 0x22,
  Hash = 0x23,
  Percent = 0x25,
  Ampersand = 0x26,
  SingleQuote = 0x27,
  Star = 0x2a,
  Comma = 0x2c,
  Dash = 0x2d,
  Colon = 0x3a,
  Greater = 0x3e,
  Question = 0x3f,
  At = 0x40,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  Backtick = 0x60,
  OpenBrace = 0x7b,
  Pipe = 0x7c,
  CloseBrace = 0x7d,
}

export const TAB_IN_INDENTATION = "YAML is indented with spaces, and this is a tab";

/** A place in a YAML document. The text has no control characters but tab and newline, so any code up to Space is blank. */
export class Cursor {
  offset = 0;
  lineStart = 0;
  /** Whether a block map or list may start here: first on its line, or after `- `, `? ` or an explicit `: `. */
  blockMayStart = true;
  /** How many `[` and `{` are open. */
  flowDepth = 0;

  /**
   * @param text ends with a newline and then `Char.End`, and has every line break as a newline
   * @param original the same, but still with U+2028 and U+2029, which break a line and yet stay in the value
   */
  constructor(
    readonly text: string,
    readonly original: string,
  ) {}

  get column(): number {
    return this.offset - this.lineStart;
  }

  /** Whether white space follows the current character. */
  get blankFollows(): boolean {
    return this.text.charCodeAt(this.offset + 1) <= Char.Space;
  }

  /** Moves over white space and comments, and returns the character that it stops at. */
  peek(): Char {
    const { text } = this;
    for (let offset = this.offset; ; offset++) {
      const code: Char = text.charCodeAt(offset);
      if (code === Char.Space) continue;
      if (code === Char.Newline) {
        this.lineStart = offset + 1;
        this.blockMayStart = true;
      } else if (code === Char.Hash) {
        offset = text.indexOf("\n", offset) - 1;
      } else if (code !== Char.Tab) {
        this.offset = offset;
        return code;
      } else if (this.blockMayStart && this.flowDepth === 0) {
        this.fail(TAB_IN_INDENTATION, offset);
      }
    }
  }

  fail(message: string, offset: number = this.offset): never {
    throw new ParseFailure(message, offset);
  }
}
