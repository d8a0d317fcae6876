import type { JsonObject } from "../json.js";

/** One namespace, with what governs it and what is deployed into it. */
export interface Tenant {
  /** The Namespace first, and then what it holds and the policies that are bound to it. */
  readonly existing: readonly JsonObject[];
  readonly inputs: readonly JsonObject[];
  /** Under a quota, which input meets the ceiling is a race, so they have one verdict together. */
  readonly isMetered: boolean;
}

export interface Scenario {
  /** Nodes and classes. */
  readonly clusterWide: readonly JsonObject[];
  readonly tenants: readonly Tenant[];
}

/** What became of one input, on either side. */
export interface Outcome {
  /** Why it did not come up; absent if it did. */
  readonly refusal?: string | undefined;
  /** The input as it was stored, and then what controllers made for it. */
  readonly stored: readonly Stored[];
}

export interface Stored {
  readonly object: JsonObject;
  /** How many objects it stands for. */
  readonly count: number;
}

/** By input. One that the real cluster left undecided has none. */
export type Outcomes = ReadonlyMap<JsonObject, Outcome>;

/** Holds an input's name in its selector and its Pods, so that no controller adopts another's. */
export const INPUT_LABEL = "example.com/input";

export const existingOf = ({ clusterWide, tenants }: Scenario): JsonObject[] => [
  ...clusterWide,
  ...tenants.flatMap(({ existing }) => existing),
];

export const inputsOf = ({ tenants }: Scenario): JsonObject[] => tenants.flatMap(({ inputs }) => inputs);
