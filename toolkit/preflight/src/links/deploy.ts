import type { Fields } from "@kubewright/core-utils/rules";

/** An object that is deployed. */
export interface LinkedInput {
  /** As it was written, with any `UNKNOWN` values. It may be invalid. Issues have paths into it. */
  readonly object: Fields;
  /** Where it goes; `""` if its kind has no namespace. */
  readonly namespace: string;
  /** What the cluster holds under its name afterwards, with other managers' fields. Left out if it was refused. */
  readonly stored?: Fields | undefined;
}

/** Objects that the cluster may hold, but that could not be read. */
export interface Unread {
  readonly apiVersion: string;
  readonly kind: string;
  /** Left out for all namespaces, and for a kind that has none. */
  readonly namespace?: string | undefined;
  /** Left out for all objects of the kind. */
  readonly name?: string | undefined;
}

/** One environment's deploy. */
export interface Deploy {
  readonly inputs: readonly LinkedInput[];
  /** What the cluster held before, as it was given. An input of the same name takes its place. */
  readonly existing: readonly Fields[];
  /** The namespace of an existing object that names none. */
  readonly namespace: string;
  /** The cluster holds nothing else, but for what is `unread`. */
  readonly complete: boolean;
  readonly unread?: readonly Unread[] | undefined;
  /** The first and the last node port; by default 30000 and 32767. */
  readonly nodePortRange?: readonly [number, number] | undefined;
}
