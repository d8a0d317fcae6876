import { closeSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import {
  type Manifest,
  type ManifestEntry,
  readDocument,
  type SourceDocument,
  splitDocuments,
} from "@kubewright/manifests";
import { isDefinition, type Source } from "./source.js";

const CHUNK_BYTES = 64 * 1024;

/** Parses each document only when it is reached, so that its objects die young. */
function* entriesOf(documents: readonly SourceDocument[]): Generator<ManifestEntry> {
  for (const document of documents) yield* readDocument(document);
}

function definitionsIn(documents: readonly SourceDocument[]): Manifest[] {
  return documents.filter(mayHoldDefinition).flatMap(readDocument).filter(isDefinition);
}

function mayHoldDefinition(document: SourceDocument): boolean {
  return document.text.includes("CustomResourceDefinition");
}

/** Reads without the thread pool, whose round trips take longer than a small file does. */
function* chunksOf(path: string): Generator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

/** A regular file. Looking for definitions reads it a second time, so nothing has to be held. */
export function fileSource(path: string, isNamed: boolean, relativePath: string = basename(path)): Source {
  return {
    name: path,
    relativePath,
    isNamed,
    async *read() {
      for await (const documents of splitDocuments(chunksOf(path))) yield entriesOf(documents);
    },
    async definitions() {
      const found: Manifest[][] = [];
      for await (const documents of splitDocuments(chunksOf(path))) found.push(definitionsIn(documents));
      return found.flat();
    },
  };
}

/** Something that can be read only once. Looking for definitions holds the text that `read` has yet to reach. */
export function pipeSource(name: string, open: () => AsyncIterable<Uint8Array>): Source {
  let stream: AsyncGenerator<SourceDocument[], void> | undefined;
  let failure: unknown;
  const unread: SourceDocument[][] = [];
  const candidates: SourceDocument[] = [];

  async function pull(): Promise<boolean> {
    try {
      stream ??= splitDocuments(open());
      const { value: documents } = await stream.next();
      if (!documents) return false;
      unread.push(documents);
      candidates.push(...documents.filter(mayHoldDefinition));
      return true;
    } catch (error) {
      failure = error;
      return false;
    }
  }

  return {
    name,
    relativePath: basename(name),
    isNamed: true,
    async *read() {
      try {
        while (unread.length > 0 || (await pull())) yield entriesOf(unread.shift() ?? []);
        if (failure) throw failure;
      } finally {
        await stream?.return();
      }
    },
    async definitions() {
      while (await pull());
      return definitionsIn(candidates);
    },
  };
}

/** A path that is already known to be unreadable. It keeps its place, so that it is reported in order. */
export function failedSource(name: string, error: unknown): Source {
  return {
    name,
    relativePath: basename(name),
    isNamed: true,
    read() {
      throw error;
    },
    definitions: async () => [],
  };
}
