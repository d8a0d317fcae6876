import type { AnyKind, FeatureGates, Issue } from "@kubewright/core-utils";
import type { LabelSelector } from "@kubewright/meta-v1";
import type { ClusterError } from "./errors.js";

/** As much of the standard `fetch` as the client uses. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string; signal: AbortSignal; redirect: "manual" },
) => Promise<Response>;

/** Finds the kind that checks objects of an `apiVersion` and `kind`, if there is one. */
export type KindLookup = (apiVersion: string, kind: string) => AnyKind | undefined | Promise<AnyKind | undefined>;

/** Tells apart what the client has learnt from the server's answers. The server's own warnings have no code. */
export type ClusterWarningCode =
  | "apply/taken-over"
  | "apply/not-taken-over"
  | "apply/field-kept"
  | "apply/being-deleted"
  | "apply/status-ignored"
  | "apply/set-changed"
  | "discovery/group-unavailable";

/** Something that did not stop a call, but that its author should know. */
export type ClusterWarning =
  | { readonly source: "server"; readonly message: string; readonly code?: ClusterWarningCode }
  | { readonly source: "offline"; readonly message: string; readonly issue: Issue };

export interface ConnectOptions {
  /** The path of the only kubeconfig to read. By default `KUBECONFIG`, then `~/.kube/config`, then the Pod's own account. */
  readonly kubeconfig?: string | undefined;
  /** A kubeconfig's content, instead of a file. */
  readonly kubeconfigText?: string | undefined;
  /** The API server's URL, instead of a kubeconfig. */
  readonly server?: string | undefined;
  /** A bearer token for `server`. */
  readonly token?: string | undefined;
  /** The PEM certificates that `server` is checked against. By default the usual public ones. */
  readonly certificateAuthority?: string | undefined;
  /** Acts as another user, whatever the kubeconfig says about that. */
  readonly impersonate?:
    | { readonly user: string; readonly groups?: readonly string[] | undefined; readonly uid?: string | undefined }
    | undefined;
  /** By default the kubeconfig's `current-context`. */
  readonly context?: string | undefined;
  /** For objects and calls that name none. By default the context's, or `default`. */
  readonly namespace?: string | undefined;
  /** The name under which this program owns the fields it writes. By default `kubewright`. */
  readonly fieldManager?: string | undefined;
  /** `false` sends objects without checking them offline first. */
  readonly validate?: boolean | undefined;
  /** The server's `--feature-gates`, for the offline check. By default, its release's. */
  readonly featureGates?: FeatureGates | undefined;
  /** Kinds that check plain objects, tried before the installed `@kubewright` packages. */
  readonly kinds?: readonly AnyKind[] | KindLookup | undefined;
  /** The time that a request may take, its retries included. By default 60,000. */
  readonly timeoutMs?: number | undefined;
  /** How often a request is sent again when that is safe. By default 5, and 10 where the server asks for it. */
  readonly retries?: number | undefined;
  /** By default each distinct warning goes to `process.emitWarning` once. */
  readonly onWarning?: ((warning: ClusterWarning) => void) | undefined;
  /** Sends every request. The kubeconfig's TLS and proxy settings, client certificates included, are then up to it. */
  readonly fetch?: Fetch | undefined;
  /** Where a Pod's `token`, `ca.crt` and `namespace` are mounted, if not in the usual place. */
  readonly serviceAccountDirectory?: string | undefined;
}

export interface CallOptions {
  /** The call rejects with this signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Replaces the connection's timeout. */
  readonly timeoutMs?: number | undefined;
  /** Takes this call's warnings instead of the connection's handler. */
  readonly onWarning?: ((warning: ClusterWarning) => void) | undefined;
}

export interface ObjectOptions extends CallOptions {
  /** Replaces the connection's namespace. It may not contradict the object's own. */
  readonly namespace?: string | undefined;
}

/** The subresources that read and write the object itself. Any other name is taken too. */
export type Subresource = "status" | "resize" | "ephemeralcontainers" | "approval" | "finalize" | (string & {});

export interface GetOptions extends ObjectOptions {
  /** Reads through a subresource, for an account that may read only that. */
  readonly subresource?: Subresource | undefined;
}

export interface SelectOptions extends ObjectOptions {
  readonly allNamespaces?: boolean | undefined;
  /** kubectl's syntax, or a selector such as a Deployment holds. */
  readonly labelSelector?: string | LabelSelector | undefined;
  /** kubectl's syntax, or fields with the values that they must equal. */
  readonly fieldSelector?: string | Readonly<Record<string, string>> | undefined;
  /** Objects in each page of a list. By default 500. */
  readonly pageSize?: number | undefined;
}

export interface WatchOptions extends SelectOptions {
  /** A connection that says nothing for this long is taken for dead and replaced. By default 90,000. */
  readonly silenceMs?: number | undefined;
  /** Told of each failure that the watch is about to recover from. */
  readonly onRetry?: ((error: ClusterError) => void) | undefined;
  /** Called once, when the loop has dealt with every object of the first list. */
  readonly onSynced?: (() => void) | undefined;
}

export interface WriteOptions extends ObjectOptions {
  readonly fieldManager?: string | undefined;
  /** The server does everything but store the result. */
  readonly dryRun?: boolean | undefined;
  /** Replaces the connection's setting. */
  readonly validate?: boolean | undefined;
}

export interface UpdateOptions extends WriteOptions {
  /** Writes the part of the object that this subresource is for, and nothing else. */
  readonly subresource?: Subresource | undefined;
}

export interface ApplyOptions extends UpdateOptions {
  /** Takes over fields that other managers own. */
  readonly force?: boolean | undefined;
  /**
   * Managers, such as `helm`, whose place this one takes: their fields become its own, and those that the object
   * leaves out are removed. kubectl's client-side apply is always among them, unless this is `false`.
   */
  readonly takeOver?: readonly string[] | false | undefined;
}

export interface DeleteOptions extends ObjectOptions {
  readonly dryRun?: boolean | undefined;
  /** What becomes of dependents. By default `Background`: they are deleted afterwards. */
  readonly propagationPolicy?: "Background" | "Foreground" | "Orphan" | undefined;
  readonly gracePeriodSeconds?: number | undefined;
  /** Deletes only if these still match, and otherwise fails with a conflict. */
  readonly preconditions?: { readonly uid?: string; readonly resourceVersion?: string } | undefined;
}

export interface DeleteMatchingOptions extends SelectOptions, Omit<DeleteOptions, "preconditions"> {
  /** Allows a call without a selector, which deletes every object of the kind. */
  readonly all?: boolean | undefined;
}

export interface WaitOptions<T> extends ObjectOptions {
  /** By default `ready`. */
  readonly until?: "ready" | ((object: T) => boolean) | undefined;
  /** For the whole wait. By default 300,000. */
  readonly timeoutMs?: number | undefined;
  /** Told what is still missing, whenever that changes. */
  readonly onProgress?: ((message: string) => void) | undefined;
}

export interface WaitForDeletionOptions extends Omit<WaitOptions<never>, "until"> {
  readonly until: "deleted";
}
