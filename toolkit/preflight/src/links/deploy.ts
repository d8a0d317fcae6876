import type { Fields } from "@kubewright/core-utils/rules";
import type { Sought } from "./model/held.js";

/** An object that is deployed. */
export interface LinkedInput {
  /** As it was written, with any `UNKNOWN` values. It may be invalid. Issues have paths into it. */
  readonly object: Fields;
  /** Where it goes; `""` if its kind has no namespace. */
  readonly namespace: string;
  /** What the cluster holds under its name afterwards, with other managers' fields. Left out if it was refused. */
  readonly stored?: Fields | undefined;
}

/** One environment's deploy. */
export interface Deploy {
  readonly inputs: readonly LinkedInput[];
  /** What the cluster held before, as it was given. An input of the same name takes its place. */
  readonly existing: readonly Fields[];
  /** The namespace of an existing object that names none. */
  readonly namespace: string;
  /** The cluster holds nothing else, but for what was not read. */
  readonly complete: boolean;
  /** Whether the cluster may hold more of this than `existing` shows. Only what bears on an input is asked about. */
  readonly isUnread?: ((sought: Sought) => boolean) | undefined;
  /** The first and the last node port; by default 30000 and 32767. */
  readonly nodePortRange?: readonly [number, number] | undefined;
}
