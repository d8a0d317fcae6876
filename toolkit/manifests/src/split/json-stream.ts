import { Char } from "../char.js";
import type { Collector } from "./collector.js";

/** Once it has read this many JSON objects, kubectl no longer tries the rest of a stream as YAML. */
const OBJECTS_THAT_SETTLE_JSON = 2;

/** How far the search for an object's end had come when a chunk ran out. */
interface Scan {
  readonly depth: number;
  readonly isInString: boolean;
  readonly isEscaped: boolean;
  readonly last: Char;
  /** The last character outside a string that was not white space. */
  readonly lastToken: Char;
}

const START: Scan = { depth: 0, isInString: false, isEscaped: false, last: Char.End, lastToken: Char.End };

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Cuts a stream that starts with `{` into JSON objects, for as long as it is JSON. */
export class JsonStream {
  private objects = 0;
  private isInObject = false;
  private scan = START;

  constructor(private readonly collector: Collector) {}

  /** Returns the text from which on the stream is YAML, once it turns out to be. */
  push(text: string): string | undefined {
    for (let offset = 0; offset < text.length; ) {
      if (!this.isInObject) {
        const start = offset + text.slice(offset).search(/[^ \t\r\n]|$/);
        this.collector.skip(text.slice(offset, start));
        offset = start;
        if (offset === text.length) break;
        // A null between objects is passed over, as an empty document is.
        if (!"{n".includes(text.charAt(offset)) && this.objects < OBJECTS_THAT_SETTLE_JSON) return text.slice(offset);
        this.isInObject = true;
        this.scan = START;
      }
      const end = this.findEnd(text, offset);
      this.collector.add(text.slice(offset, end), "json");
      if (end === undefined) break;
      const yaml = this.end();
      if (yaml !== undefined) return yaml + text.slice(end);
      offset = end;
    }
    return undefined;
  }

  /** Ends the current object. Returns its text if it is to be read as YAML instead. */
  end(): string | undefined {
    const { collector } = this;
    const mayBeYaml = this.isInObject && this.objects++ < OBJECTS_THAT_SETTLE_JSON && collector.canRewind;
    if (mayBeYaml && !isJson(collector.text)) return collector.rewind();
    this.isInObject = false;
    collector.finish("json");
    return undefined;
  }

  /** Where the object ends. A broken one ends where the next seems to start, so that the rest are still read. */
  private findEnd(text: string, start: number): number | undefined {
    let { depth, isInString, isEscaped, last, lastToken } = this.scan;
    for (let offset = start; offset < text.length; offset++) {
      const code = text.charCodeAt(offset);
      if (isInString) {
        isInString = code !== Char.Newline && (code !== Char.DoubleQuote || isEscaped);
        isEscaped = code === Char.Backslash && !isEscaped;
      } else if (code > Char.Space) {
        if (code === Char.OpenBrace) {
          const isExpected = lastToken === Char.Colon || lastToken === Char.Comma || lastToken === Char.OpenBracket;
          if (depth === 0 ? lastToken !== Char.End : last === Char.Newline && !isExpected) return offset;
          depth++;
        } else if (code === Char.CloseBrace && --depth <= 0) {
          return offset + 1;
        }
        isInString = code === Char.DoubleQuote;
        lastToken = code;
      }
      last = code;
    }
    this.scan = { depth, isInString, isEscaped, last, lastToken };
    return undefined;
  }
}
