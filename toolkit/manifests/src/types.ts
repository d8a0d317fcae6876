/** The keys and list indexes that lead from an object to one of its values. */
export type Path = readonly (string | number)[];

/** A place in the input. Both numbers start at 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A stretch of the input. Its end is the place just after its last character. */
export interface Span extends Position {
  readonly endLine: number;
  readonly endColumn: number;
}

/** One document of a stream, not yet parsed, and where its text starts. Plain data, so it can go to a worker. */
export interface SourceDocument extends Position {
  readonly format: "yaml" | "json";
  readonly text: string;
  /** Set when the text is only some items of a large List. */
  readonly frame?: Frame;
  /** Set when the document is known to be unreadable without parsing it. */
  readonly error?: ReadError;
}

/** Text that is not in the input, and that makes a List of their own of some items. */
export interface Frame {
  readonly before: string;
  readonly after: string;
}

/** Why a document or a list item gave no object. The message never quotes the input. */
export interface ReadError extends Position {
  /** `syntax`: kubectl cannot read it. `limit`: it is past one of `limits`. `shape`: it parses, but not as an object. */
  readonly code: "syntax" | "limit" | "shape";
  readonly message: string;
}

/** Something that kubectl reads without complaint, though probably not as the author meant. */
export interface ReadWarning extends Position {
  readonly code: "duplicate-key" | "overridden-by-merge" | "ignored-text" | "bad-encoding";
  readonly message: string;
  readonly path: Path;
}

/** An object as kubectl reads it. Nothing about it has been validated, not even that it has a `kind`. */
export interface Manifest {
  /** Plain data. Integers past 2^53 that fit in 64 bits are `bigint`. */
  readonly object: Record<string, unknown>;
  readonly error?: undefined;
  readonly warnings: readonly ReadWarning[];
  readonly document: SourceDocument;
  /**
   * Where `path` is written: at its value if that is a scalar, otherwise (or with `"key"`) at its key.
   * A path that is not there gives its nearest ancestor, and the empty path the start of the object.
   */
  locate(path: Path, part?: "key" | "value"): Position;
}

/** A document or list item that gave no object. */
export interface UnreadableManifest {
  readonly object?: undefined;
  readonly error: ReadError;
  readonly document: SourceDocument;
}

/** What reading yields. Test `error` to tell the two apart. */
export type ManifestEntry = Manifest | UnreadableManifest;
