import { limits, tooLarge } from "../limits.js";
import type { Frame, Position, ReadError, SourceDocument } from "../types.js";
import { ListCutter } from "./list-cutter.js";

type Format = SourceDocument["format"];

function positionAfter({ line: first, column }: Position, text: string): Position {
  let line = first;
  let lastBreak = -1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    line++;
    lastBreak = at;
  }
  return { line, column: lastBreak < 0 ? column + text.length : text.length - lastBreak };
}

/** Follows the position in a stream, and gathers its text into documents of bounded size. */
export class Collector {
  private finished: SourceDocument[] = [];
  private position: Position = { line: 1, column: 1 };
  private start: Position = this.position;
  private gathered = "";
  private refused = false;
  private cutter: ListCutter | undefined;

  /** What has been gathered of the current document. */
  get text(): string {
    return this.gathered;
  }

  /** Whether nothing has been given out yet for the current document: neither an error, nor items. */
  get canRewind(): boolean {
    return !this.refused && !this.cutter?.lastFrame;
  }

  add(text: string, format: Format): void {
    this.position = positionAfter(this.position, text);
    if (this.refused) return;
    this.gathered += text;
    this.takeItems(format);
    if (this.gathered.length > limits.documentSize) this.refuse("limit", tooLarge);
  }

  /** Passes over text that lies between documents. */
  skip(text: string): void {
    this.position = positionAfter(this.position, text);
    this.start = this.position;
  }

  /** Reports the current document as unreadable, and drops the rest of it as it comes. */
  refuse(code: ReadError["code"], message: string): void {
    this.finished.push({ format: "yaml", text: "", ...this.start, error: { code, message, ...this.start } });
    this.gathered = "";
    this.refused = true;
  }

  finish(format: Format): void {
    if (this.gathered !== "") this.push(format, this.gathered, this.cutter?.lastFrame);
    this.gathered = "";
    this.refused = false;
    this.cutter = undefined;
    this.start = this.position;
  }

  /** Goes back to the start of the current document, and returns its text to be split another way. */
  rewind(): string {
    const text = this.gathered;
    this.gathered = "";
    this.cutter = undefined;
    this.position = this.start;
    return text;
  }

  takeFinished(): SourceDocument[] {
    const { finished } = this;
    this.finished = [];
    return finished;
  }

  private takeItems(format: Format): void {
    const text = this.gathered;
    this.cutter ??= new ListCutter(format);
    let taken = 0;
    for (const { end, next, frame } of this.cutter.cut(text)) {
      this.push(format, text.slice(taken, end), frame);
      this.start = positionAfter(this.start, text.slice(taken, next));
      taken = next;
    }
    if (taken > 0) this.gathered = text.slice(taken);
  }

  private push(format: Format, text: string, frame: Frame | undefined): void {
    const { line, column } = this.start;
    this.finished.push(frame ? { format, text, line, column, frame } : { format, text, line, column });
  }
}
