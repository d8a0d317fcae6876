import type { AnyKind, IssueReason, Path } from "@kubewright/core-utils";
import type { ManifestEntry, SourceDocument, Span } from "@kubewright/manifests";
import type { Source } from "../source.js";

/**
 * What a document is. Only an `object` is sent to a cluster as it stands, and a `patch` gives part of one.
 * `configuration` is for a tool, such as a kustomization, and `data` is any other YAML or JSON.
 */
export type Role = "object" | "patch" | "configuration" | "data";

/** A fault in how files fit together, such as a kustomization that names a missing file. Always an error. */
export interface SourceFault {
  readonly code: string;
  readonly reason: IssueReason;
  readonly message: string;
  readonly path: Path;
}

/** A place in a file that the user can edit. */
export interface Location {
  readonly file: string;
  readonly span: Span;
  /** The text that `span` lies in. A Helm template has none, and its span is a best guess. */
  readonly document?: SourceDocument;
}

/** Where a rendered object was written. */
export interface Origin {
  /** The start of the object in its base, or its template. */
  readonly start: Location;
  /** The base, patch, kustomization or template that set a field. */
  locate(path: Path, part: "key" | "value"): Location;
}

/** One document, and what is known about it. */
export interface Input {
  readonly role: Role;
  readonly entry: ManifestEntry;
  /** What there is to check: the entry's object, with `UNKNOWN` for each value that is settled later. */
  readonly object?: Record<string, unknown> | undefined;
  readonly faults?: readonly SourceFault[];
  /** Whether it is meant to be built by Kustomize, and not to be sent as it is. */
  readonly isBase?: boolean;
  /** Whether SOPS has encrypted it. */
  readonly isEncrypted?: boolean;
  /**
   * Set when `object` still has a `${VAR}`. Gives the object as Flux would complete it, if the inputs hold a Flux
   * Kustomization with `postBuild`. Finding out reads all inputs, so ask only about an object that is refused.
   */
  readonly substituted?: () => Promise<Record<string, unknown> | undefined>;
  /** Set for rendered and piped objects. Gives nothing when the text does not say where it came from. */
  readonly origin?: () => Promise<Origin | undefined>;
}

/** Some of a source's documents, or why it cannot be read or rendered. */
export interface InputBatch {
  readonly source: Source;
  readonly inputs: Iterable<Input>;
  readonly failure?: string;
  /** The source is a template or the values of a chart, and was not read. */
  readonly isChartFile?: boolean;
}

/** Finds a kind, whose shape says how Kustomize merges its lists. A checker's `findKind` is one. */
export type FindKind = (apiVersion: string, kind: string) => Promise<AnyKind | undefined>;
