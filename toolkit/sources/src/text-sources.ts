import { closeSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import {
  type Manifest,
  type ManifestEntry,
  readDocument,
  type SourceDocument,
  splitDocuments,
} from "@kubewright/manifests";
import { isManifest, mentions, SEARCH_WORDS, type Source } from "./source.js";
import { withoutCredentials } from "./urls.js";

const CHUNK_BYTES = 64 * 1024;

/** Parses each document only when it is reached, so that its objects die young. */
function* entriesOf(documents: readonly SourceDocument[]): Generator<ManifestEntry> {
  for (const document of documents) yield* readDocument(document);
}

function manifestsWith(word: string, documents: readonly SourceDocument[]): Manifest[] {
  return documents.flatMap((document) => (mentions(document, word) ? readDocument(document) : [])).filter(isManifest);
}

function mayBeSearchedFor(document: SourceDocument): boolean {
  return SEARCH_WORDS.some((word) => mentions(document, word));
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

/** A regular file. A search reads it a second time, so nothing has to be held. */
export function fileSource(path: string, isNamed: boolean, relativePath: string = basename(path)): Source {
  return {
    name: path,
    relativePath,
    isNamed,
    isFile: true,
    documents: () => splitDocuments(chunksOf(path)),
    async *read() {
      for await (const documents of splitDocuments(chunksOf(path))) yield entriesOf(documents);
    },
    async search(word) {
      const found: Manifest[][] = [];
      for await (const documents of splitDocuments(chunksOf(path))) found.push(manifestsWith(word, documents));
      return found.flat();
    },
  };
}

/** Something that can be read only once. A search holds the text that `read` has yet to reach. */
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
      candidates.push(...documents.filter(mayBeSearchedFor));
      return true;
    } catch (error) {
      failure = error;
      return false;
    }
  }

  async function* documents(): AsyncGenerator<SourceDocument[]> {
    try {
      while (unread.length > 0 || (await pull())) yield unread.shift() ?? [];
      if (failure) throw failure;
    } finally {
      await stream?.return();
    }
  }

  return {
    name,
    relativePath: basename(name),
    isNamed: true,
    documents,
    async *read() {
      for await (const some of documents()) yield entriesOf(some);
    },
    async search(word) {
      while (await pull());
      return manifestsWith(word, candidates);
    },
  };
}

export function downloadSource(url: string, download: (url: string) => Promise<Uint8Array | undefined>): Source {
  return pipeSource(withoutCredentials(url), async function* () {
    const content = await download(url);
    if (!content) throw new Error("the server has nothing at this address");
    yield content;
  });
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
    search: async () => [],
  };
}
