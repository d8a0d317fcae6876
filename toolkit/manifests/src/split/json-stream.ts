import type { Collector } from "./collector.js";

/** Once it has read this many JSON objects, kubectl no longer tries the rest of a stream as YAML. */
const OBJECTS_THAT_SETTLE_JSON = 2;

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
  private depth = 0;
  private isInString = false;
  private isEscaped = false;
  private atLineStart = false;
  /** The last character outside a string that was not white space. */
  private previous = "";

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
        this.depth = 0;
        this.previous = ":";
      }
      const end = this.findEnd(text, offset);
      this.collector.add(text.slice(offset, end));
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
    const mayBeYaml = this.isInObject && this.objects++ < OBJECTS_THAT_SETTLE_JSON && !collector.isRefused;
    if (mayBeYaml && !isJson(collector.text)) return collector.rewind();
    this.isInObject = false;
    collector.finish("json");
    return undefined;
  }

  /** Where the object ends. A broken one ends where the next seems to start, so that the rest are still read. */
  private findEnd(text: string, start: number): number | undefined {
    for (let offset = start; offset < text.length; offset++) {
      const character = text.charAt(offset);
      const { atLineStart } = this;
      this.atLineStart = character === "\n";
      if (this.isInString) {
        if (character === "\n" || (character === '"' && !this.isEscaped)) this.isInString = false;
        this.isEscaped = this.isInString && character === "\\" && !this.isEscaped;
      } else if (character > " ") {
        if (
          character === "{" &&
          (this.depth === 0 ? this.previous !== ":" : atLineStart && !"[,:".includes(this.previous))
        ) {
          return offset;
        }
        this.previous = character;
        if (character === '"') this.isInString = true;
        else if (character === "{") this.depth++;
        else if (character === "}" && --this.depth <= 0) return offset + 1;
      }
    }
    return undefined;
  }
}
