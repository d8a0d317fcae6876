import type { AnyKind, FeatureGates, Issue, UNKNOWN } from "@kubewright/core-utils";

/** Finds the kind that checks objects of an `apiVersion` and `kind`, if there is one. */
export type KindLookup = (apiVersion: string, kind: string) => AnyKind | undefined | Promise<AnyKind | undefined>;

/** Gives CustomResourceDefinitions, among which that of an `apiVersion` and `kind` may be. */
export type DefinitionLookup = (apiVersion: string, kind: string) => readonly object[] | Promise<readonly object[]>;

export interface CheckerOptions {
  /** The release that judges: `1.34`, `v1.34` or `1.34.0`. By default, the newest. */
  readonly kubernetesVersion?: string | undefined;
  /** The server's `--feature-gates`, such as `{ HPAScaleToZero: true }`. The others are as the release has them. */
  readonly featureGates?: FeatureGates | undefined;
  /** Kinds to try before the installed `@kubewright` packages. A function is asked once for each type. */
  readonly kinds?: readonly AnyKind[] | KindLookup | undefined;
  /** CustomResourceDefinitions, which need `@kubewright/crd`. A function is asked once for each custom type. */
  readonly definitions?: readonly object[] | DefinitionLookup | undefined;
}

/**
 * How an object is written. `update` replaces an object whole, and `apply` is server-side apply. `deploy` is for a
 * manifest whose tool is not known: what a server-side apply alone would refuse is then a warning.
 */
export type Operation = "create" | "update" | "apply" | "deploy";

export interface CheckOptions {
  /** By default `create`, or `update` when `before` is given. */
  readonly operation?: Operation | undefined;
  /**
   * What the cluster has under this name: the object as it was read from a server, or the manifest that it was made
   * from. Left out when there is none, and `UNKNOWN` when there may be one.
   */
  readonly before?: object | typeof UNKNOWN | undefined;
  /** Who applies. Over a `before` that has `managedFields`, the verdict is then exactly that on a forced apply. */
  readonly fieldManager?: string | undefined;
  /** The object gives only the fields that it changes. By default, whether `Kind.patch()` made it. */
  readonly partial?: boolean | undefined;
  /** The subresource that is written, such as `status` or `eviction`. */
  readonly subresource?: string | undefined;
  /** The kind to check with, in place of the one that the object names. */
  readonly kind?: AnyKind | undefined;
  /** Keep all of the object's values out of messages. A Secret's always are. */
  readonly hideValues?: boolean | undefined;
}

export interface CheckIssue extends Issue {
  readonly code: string;
}

/** `skipped` means that nothing here describes the kind. Warnings leave an object valid. */
export type Status = "valid" | "invalid" | "skipped";

export interface Verdict {
  readonly status: Status;
  readonly issues: readonly CheckIssue[];
}

export interface Checker {
  /** The verdict that the API server would give on writing `object`, which is never changed. */
  check(object: unknown, options?: CheckOptions): Promise<Verdict>;
  /** The kind that checks objects of this type, if there is one. */
  findKind(apiVersion: string, kind: string): Promise<AnyKind | undefined>;
}
