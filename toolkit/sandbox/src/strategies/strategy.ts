import type { Issue } from "@kubewright/core-utils";
import type { ApiObject } from "../object.js";
import type { Server } from "../server.js";
import type { Write } from "../writes/write.js";

export interface Scaling {
  readonly wanted: readonly string[];
  readonly observed: readonly string[];
  selector(object: ApiObject): string;
}

export interface Storing<T> {
  readonly server: Server;
  readonly write: Write;
  /** Absent in a create. */
  readonly old: T | undefined;
  /** The errors for which the write is about to be refused. */
  readonly errors: readonly Issue[];
  /** A mutating policy has made the new object anew. */
  readonly isRewritten?: boolean;
}

/** Changes an object in place, with what only a running server knows. */
export type Completion<T> = (object: T, storing: Storing<T>) => void;

/** How the server treats a resource, beyond the defaults and rules of its kind. */
export interface Strategy {
  readonly shortNames?: readonly string[] | undefined;
  readonly categories?: readonly string[] | undefined;
  /** `metadata.generation` starts at 1, and rises when anything but metadata and status changes. */
  readonly countsGenerations?: boolean;
  /** Only changes are counted, so a new object has no generation. */
  readonly startsUncounted?: boolean;
  /** A field that the server drops still counts as a change. */
  readonly countsDropped?: boolean;
  /** Metadata whose change also raises the generation. */
  readonly countedMetadata?: "labels" | "annotations" | undefined;
  /** An update of an absent object creates it. */
  readonly createsOnUpdate?: boolean;
  readonly needsResourceVersion?: boolean;
  /** A delete answers with the object, and not with a Status. */
  readonly returnsDeleted?: boolean;
  /** A delete that names no policy leaves the dependents. */
  readonly orphansByDefault?: boolean;
  /** What a write to the object itself never comes to own, where that is not just the status. */
  readonly unowned?: readonly (readonly string[])[] | undefined;
  /** A write to the object itself sets the status too, although that is a subresource. */
  readonly takesStatus?: boolean;
  /** The metadata that a write to the status cannot change. */
  readonly keptByStatus?: readonly (readonly string[])[] | undefined;
  /** The metadata that such a write never comes to own, where that is not the same. */
  readonly unownedByStatus?: readonly (readonly string[])[] | undefined;
  /** The fields that a field selector may name: what each is when absent, or how to read it. */
  readonly selectable?: Readonly<Record<string, string | ((object: ApiObject) => unknown)>> | undefined;
  readonly scaling?: Scaling | undefined;
  /** Defaults of the status or of times, which a kind leaves to the server. */
  readonly defaults?: ((object: never, server: Server) => void) | undefined;
  readonly complete?: Completion<never> | undefined;
  /** What a new object gains on its way out of storage, and admission therefore does not see. */
  readonly readBack?: ((object: never) => void) | undefined;
}
