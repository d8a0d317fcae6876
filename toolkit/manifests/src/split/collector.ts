import { limits, tooLarge } from "../limits.js";
import type { Position, ReadError, SourceDocument } from "../types.js";

/** Follows the position in a stream, and gathers its text into documents of bounded size. */
export class Collector {
  private finished: SourceDocument[] = [];
  private position: Position = { line: 1, column: 1 };
  private start: Position = this.position;
  private gathered = "";
  private refused = false;

  /** What has been gathered of the current document. */
  get text(): string {
    return this.gathered;
  }

  /** Whether the current document has already been reported as unreadable. */
  get isRefused(): boolean {
    return this.refused;
  }

  add(text: string): void {
    this.advance(text);
    if (this.refused) return;
    this.gathered += text;
    if (this.gathered.length > limits.documentSize) this.refuse("limit", tooLarge);
  }

  /** Passes over text that lies between documents. */
  skip(text: string): void {
    this.advance(text);
    this.start = this.position;
  }

  /** Reports the current document as unreadable, and drops the rest of it as it comes. */
  refuse(code: ReadError["code"], message: string): void {
    this.finished.push({ format: "yaml", text: "", ...this.start, error: { code, message, ...this.start } });
    this.gathered = "";
    this.refused = true;
  }

  finish(format: SourceDocument["format"]): void {
    const { line, column } = this.start;
    if (this.gathered !== "") this.finished.push({ format, text: this.gathered, line, column });
    this.gathered = "";
    this.refused = false;
    this.start = this.position;
  }

  /** Goes back to the start of the current document, and returns its text to be split another way. */
  rewind(): string {
    const text = this.gathered;
    this.gathered = "";
    this.position = this.start;
    return text;
  }

  takeFinished(): SourceDocument[] {
    const { finished } = this;
    this.finished = [];
    return finished;
  }

  private advance(text: string): void {
    let { line } = this.position;
    let lastBreak = -1;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
      line++;
      lastBreak = at;
    }
    this.position = { line, column: lastBreak < 0 ? this.position.column + text.length : text.length - lastBreak };
  }
}
