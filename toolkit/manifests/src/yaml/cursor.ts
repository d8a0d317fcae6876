import { Char } from "../char.js";
import { ParseFailure } from "../parse-failure.js";
import { at, type Codes } from "./codes.js";
import { likelyCause } from "./likely-causes.js";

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
   * @param text ends with a newline, and has every line break as a newline
   * @param original the same, but still with U+2028 and U+2029, which break a line and yet stay in the value
   * @param codes the part of `text` that is to be read
   */
  constructor(
    readonly text: string,
    readonly original: string,
    readonly codes: Codes,
  ) {}

  get column(): number {
    return this.offset - this.lineStart;
  }

  /** Whether white space follows the current character. */
  get blankFollows(): boolean {
    return at(this.codes, this.offset + 1) <= Char.Space;
  }

  /** Moves over white space and comments, and returns the character that it stops at. */
  peek(): Char {
    const { codes } = this;
    for (let offset = this.offset; ; offset++) {
      const code = at(codes, offset);
      if (code === Char.Space) continue;
      if (code === Char.Newline) {
        this.lineStart = offset + 1;
        this.blockMayStart = true;
      } else if (code === Char.Hash) {
        offset = this.text.indexOf("\n", offset) - 1;
      } else if (code !== Char.Tab) {
        this.offset = offset;
        return code;
      } else if (this.blockMayStart && this.flowDepth === 0) {
        this.fail(TAB_IN_INDENTATION, offset);
      }
    }
  }

  fail(message: string, offset: number = this.offset): never {
    const cause = likelyCause(this.text, offset);
    throw cause
      ? new ParseFailure(`${message}. Likely cause: ${cause.message}`, cause.offset)
      : new ParseFailure(message, offset);
  }
}
