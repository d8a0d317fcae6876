import type { Issue } from "@kubewright/core-utils";
import type { Diff, FieldChange } from "../calls/diff.js";
import type { ApplyOptions, DeleteOptions, ObjectOptions } from "../options.js";
import type { Resource, StoredObject, UntypedObject } from "../resource.js";

/** What became of one object in `applyAll`, `diffAll` or `deleteAll`. In a dry run, what would. */
export interface Outcome {
  readonly resource: Resource;
  readonly namespace: string | undefined;
  readonly name: string;
  readonly state: OutcomeState;
  /** Set for an earlier member of the apply set that is no longer among the objects. */
  readonly leftSet?: true | undefined;
  /** The server's answer to an apply. */
  readonly object?: StoredObject | undefined;
  /** From `diffAll`. */
  readonly diff?: Diff | PruneDiff | undefined;
  /** Why it failed. With a state such as `created`, why a definition's kind is not served. */
  readonly error?: Error | undefined;
  /** Why an object was kept, or why the server could not be asked about it. */
  readonly note?: string | undefined;
  /** For an object that was kept, the kind that `prune.also` lacks. */
  readonly protectedAs?: ProtectedKind | undefined;
}

/**
 * `applied` stands for the first three when the object may not be read. `checked` is all that a client dry run does,
 * `kept` is an object that left the apply set and was not pruned, and `unknown` a write that may have been stored.
 */
export type OutcomeState =
  | "created"
  | "configured"
  | "unchanged"
  | "applied"
  | "deleted"
  | "released"
  | "absent"
  | "pruned"
  | "kept"
  | "checked"
  | "skipped"
  | "failed"
  | "unknown";

/** An object that pruning would delete, tidied and masked as in a `Diff`. */
export interface PruneDiff {
  readonly action: "delete";
  readonly before: UntypedObject;
  readonly after: undefined;
  readonly changes: readonly FieldChange[];
}

/** An issue of one of several objects. */
export interface InputIssue extends Issue {
  /** The object's place among those given. */
  readonly index: number;
  /** Such as `Deployment shop/web`, if the object says that much. */
  readonly subject: string | undefined;
}

export interface BatchOptions extends ObjectOptions {
  readonly fieldManager?: string | undefined;
  /** Objects in flight at once. By default 16. */
  readonly concurrency?: number | undefined;
  /** Once it aborts, no further object is begun. Unlike `signal`, it lets the writes under way finish. */
  readonly stopSignal?: AbortSignal | undefined;
  /** Told of every object, in order, even if the call then rejects. */
  readonly onOutcome?: ((outcome: Outcome) => void) | undefined;
  /** Told of each error and warning in the input before anything is written. Otherwise warnings go to `onWarning`. */
  readonly onIssue?: ((issue: InputIssue) => void) | undefined;
}

/** Kinds that take other objects or data with them, and so are pruned only when asked for by name. */
export type ProtectedKind = "Namespace" | "CustomResourceDefinition" | "PersistentVolumeClaim" | "PersistentVolume";

export interface PruneOptions {
  /** The set's parent in the call's namespace, as kubectl names it: `NAME` for a Secret, or `configmaps/NAME`. */
  readonly applySet: string;
  readonly also?: readonly ProtectedKind[] | undefined;
}

export interface DiffAllOptions extends BatchOptions, Pick<ApplyOptions, "force" | "takeOver" | "validate"> {
  /** Makes the objects an apply set, and deletes its earlier members that are not among them. */
  readonly prune?: PruneOptions | undefined;
}

export interface ApplyAllOptions extends DiffAllOptions {
  /** `client` sends no write at all. */
  readonly dryRun?: boolean | "client" | undefined;
}

export interface DeleteAllOptions
  extends BatchOptions,
    Pick<DeleteOptions, "propagationPolicy" | "gracePeriodSeconds"> {
  /** `client` sends no write at all. */
  readonly dryRun?: boolean | "client" | undefined;
}
