import { ParseFailure } from "./parse-failure.js";
import { ParsedDocument } from "./parsed-document.js";
import { DocumentSplitter, splitDocuments } from "./split/documents.js";
import { isMap, type PlainMap, type Tree, type TreeWarning } from "./tree.js";
import type { Manifest, ManifestEntry, Path, Position, ReadWarning, SourceDocument } from "./types.js";

/** Reads YAML or JSON that is already in memory. A broken document is one entry with an `error`; nothing is thrown. */
export function parseManifests(input: string | Uint8Array): ManifestEntry[] {
  const splitter = new DocumentSplitter();
  return [...splitter.push(input), ...splitter.end()].flatMap(readDocument);
}

/** Reads a stream such as `createReadStream(file)` or `process.stdin`, holding one document, or one item of a large List, at a time. */
export async function* readManifests(
  chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
): AsyncGenerator<ManifestEntry, void, undefined> {
  for await (const documents of splitDocuments(chunks)) {
    for (const document of documents) yield* readDocument(document);
  }
}

/** Reads one document from `splitDocuments`: no entry if it is empty, one for each item if it is a list. */
export function readDocument(document: SourceDocument): ManifestEntry[] {
  if (document.error) return [{ error: document.error, document }];
  const parsed = new ParsedDocument(document);
  let tree: Tree;
  try {
    tree = parsed.parse();
  } catch (failure) {
    if (!(failure instanceof ParseFailure)) throw failure;
    // kubectl would have read the whole List again, as YAML.
    if (document.frame && document.format === "json") return readDocument({ ...document, format: "yaml" });
    return [
      { error: { code: failure.code, message: failure.message, ...parsed.positionAt(failure.offset) }, document },
    ];
  }
  const { root } = tree;
  if (root === null) return [];
  if (!isMap(root)) return [wrongShape(parsed, tree.rootOffset, `expected an object, not ${describe(root)}`)];
  // kubectl takes any object with `items` for a list, whatever its kind.
  if (root.items !== undefined && typeof root.kind === "string" && root.apiVersion)
    return readItems(parsed, root, tree.warnings);
  return [new ReadManifest(root, parsed, tree.rootOffset, tree.warnings)];
}

function readItems(parsed: ParsedDocument, list: PlainMap, warnings: readonly TreeWarning[]): ManifestEntry[] {
  const items = list.items ?? [];
  if (!Array.isArray(items)) {
    const message = `kubectl takes an object with items for a list, so items must be a list, not ${describe(items)}`;
    return [wrongShape(parsed, parsed.offsetOf(["items"], "value"), message)];
  }
  const warningsByItem = new Map<unknown, TreeWarning[]>();
  for (const warning of warnings) {
    const isInItem = warning.path[0] === "items" && warning.path.length > 2;
    const index = isInItem ? warning.path[1] : 0;
    const own = { ...warning, path: isInItem ? warning.path.slice(2) : [] };
    warningsByItem.set(index, [...(warningsByItem.get(index) ?? []), own]);
  }
  return items.map((item: unknown, index) => {
    const path = ["items", index];
    if (!isMap(item) || Array.isArray(item.items)) {
      const message = isMap(item)
        ? "kubectl does not read a list within a list"
        : `expected an object, not ${describe(item)}`;
      return wrongShape(parsed, parsed.offsetOf(path, "value"), message);
    }
    return new ReadManifest(withTypeOf(list, item), parsed, path, warningsByItem.get(index) ?? []);
  });
}

/** The items of a typed list such as PodList may leave out both apiVersion and kind, as the server's own lists do. */
function withTypeOf(list: PlainMap, item: PlainMap): PlainMap {
  const kind = String(list.kind).replace(/List$/, "");
  if (item.kind || item.apiVersion || kind === "") return item;
  return { ...item, apiVersion: list.apiVersion, kind };
}

function describe(value: unknown): string {
  if (value === null) return "null";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a map";
  return typeof value === "bigint" ? "a number" : `a ${typeof value}`;
}

function wrongShape(parsed: ParsedDocument, offset: number, message: string): ManifestEntry {
  return { error: { code: "shape", message, ...parsed.positionAt(offset) }, document: parsed.source };
}

class ReadManifest implements Manifest {
  readonly warnings: readonly ReadWarning[];
  readonly document: SourceDocument;
  readonly #parsed: ParsedDocument;
  /** The offset of a whole document's object, or the path of a list's item. */
  readonly #origin: number | Path;

  constructor(
    readonly object: PlainMap,
    parsed: ParsedDocument,
    origin: number | Path,
    warnings: readonly TreeWarning[],
  ) {
    this.warnings = warnings.map(({ offset, ...warning }) => ({ ...warning, ...parsed.positionAt(offset) }));
    this.document = parsed.source;
    this.#parsed = parsed;
    this.#origin = origin;
  }

  locate(path: Path, part: "key" | "value" = "value"): Position {
    const origin = this.#origin;
    if (typeof origin === "number" && path.length === 0) return this.#parsed.positionAt(origin);
    return this.#parsed.positionAt(
      this.#parsed.offsetOf(typeof origin === "number" ? path : [...origin, ...path], part),
    );
  }
}
