import { ParseFailure } from "./parse-failure.js";
import { ParsedDocument } from "./parsed-document.js";
import type { Manifest, SourceDocument } from "./types.js";

/** A document's content, whatever its shape, such as the list of a JSON patch. */
export interface DocumentValue extends Pick<Manifest, "document" | "locate"> {
  readonly value: unknown;
}

/** Reads a document that need not be an object. Undefined if it is broken: `readDocument` says why. */
export function readValue(document: SourceDocument): DocumentValue | undefined {
  if (document.error) return undefined;
  const parsed = new ParsedDocument(document);
  try {
    const value = parsed.parse().root;
    return { value, document, locate: (path, part = "value") => parsed.positionAt(parsed.offsetOf(path, part)) };
  } catch (failure) {
    if (failure instanceof ParseFailure) return undefined;
    throw failure;
  }
}
