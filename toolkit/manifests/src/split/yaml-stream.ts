import type { Collector } from "./collector.js";

/** Cuts at every line that starts with `---`, before any parsing, as kubectl does. */
export class YamlStream {
  /** The start of a line that may yet turn out to be a separator. */
  private held = "";
  private atLineStart = true;
  private state: "document" | "separator" | "comment" = "document";

  constructor(private readonly collector: Collector) {}

  push(chunk: string): void {
    const text = this.held + chunk;
    this.held = "";
    for (let offset = 0; offset < text.length; ) {
      offset = this.state === "document" ? this.readDocument(text, offset) : this.readSeparator(text, offset);
    }
  }

  end(): void {
    this.collector.add(this.held, "yaml");
    this.collector.finish("yaml");
  }

  private readDocument(text: string, offset: number): number {
    const { collector } = this;
    const startsHere = this.atLineStart && text.startsWith("---", offset);
    const separator = startsHere ? offset : text.indexOf("\n---", offset) + 1;
    if (startsHere || separator > 0) {
      collector.add(text.slice(offset, separator), "yaml");
      collector.finish("yaml");
      collector.skip("---");
      this.state = "separator";
      return separator + 3;
    }
    const lastLine = Math.max(text.lastIndexOf("\n") + 1, offset);
    this.atLineStart = (lastLine > offset || this.atLineStart) && "--".startsWith(text.slice(lastLine));
    if (this.atLineStart) this.held = text.slice(lastLine);
    collector.add(text.slice(offset, text.length - this.held.length), "yaml");
    return text.length;
  }

  private readSeparator(text: string, offset: number): number {
    const lineEnd = text.indexOf("\n", offset) + 1;
    const rest = text.slice(offset, lineEnd || text.length);
    const first = this.state === "separator" ? rest.trimStart()[0] : undefined;
    if (first !== undefined) {
      if (first !== "#")
        this.collector.refuse("syntax", "kubectl allows only a comment after --- at the start of a line");
      this.state = "comment";
    }
    this.collector.skip(rest);
    if (lineEnd > 0) this.state = "document";
    this.atLineStart = true;
    return offset + rest.length;
  }
}
