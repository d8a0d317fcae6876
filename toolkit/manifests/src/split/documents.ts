import type { SourceDocument } from "../types.js";
import { Collector } from "./collector.js";
import { Decoder } from "./decoder.js";
import { JsonStream } from "./json-stream.js";
import { YamlStream } from "./yaml-stream.js";

/** How far kubectl looks for the `{` that makes a stream JSON. */
const SNIFFED_CHARACTERS = 4096;

/**
 * Cuts a stream into documents without parsing them, and yields those that each chunk completes.
 * With `readDocument`, this lets a caller parse later, or on another thread.
 */
export async function* splitDocuments(
  chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
): AsyncGenerator<SourceDocument[], void, undefined> {
  const splitter = new DocumentSplitter();
  for await (const chunk of chunks) {
    const documents = splitter.push(chunk);
    if (documents.length > 0) yield documents;
  }
  const documents = splitter.end();
  if (documents.length > 0) yield documents;
}

export class DocumentSplitter {
  private readonly decoder = new Decoder();
  private readonly collector = new Collector();
  private readonly yaml = new YamlStream(this.collector);
  private json: JsonStream | undefined;
  /** The white space that the stream starts with, until its format is known. */
  private leading: string | undefined = "";

  push(chunk: string | Uint8Array): SourceDocument[] {
    this.pushText(typeof chunk === "string" ? chunk : this.decoder.write(chunk, false));
    return this.collector.takeFinished();
  }

  end(): SourceDocument[] {
    this.pushText(this.decoder.write(new Uint8Array(), true));
    this.yaml.push(this.json?.end() ?? "");
    this.yaml.end();
    return this.collector.takeFinished();
  }

  private pushText(chunk: string): void {
    const text = this.leading === undefined ? chunk : this.sniff((this.leading + chunk).replace(/^\ufeff/, ""));
    const yaml = this.json ? this.json.push(text) : text;
    if (yaml === undefined) return;
    this.json = undefined;
    this.yaml.push(yaml);
  }

  /** Chooses the format, and returns the text to go on with. */
  private sniff(text: string): string {
    const first = text.slice(0, SNIFFED_CHARACTERS).trimStart()[0];
    if (first === undefined && text.length < SNIFFED_CHARACTERS) {
      this.leading = text;
      return "";
    }
    this.leading = undefined;
    if (first === "{") this.json = new JsonStream(this.collector);
    return text;
  }
}
