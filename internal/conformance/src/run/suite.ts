import type { FeatureGates } from "@kubewright/core-utils";
import type { Connection } from "@kubewright/servers";
import { descendants, type JsonObject } from "../json.js";
import type { Donors } from "../mutate/donors.js";
import type { MutationContext } from "../mutate/mutate.js";
import { seededRandom } from "../mutate/random.js";
import type { Subject } from "../subject.js";
import type { Mode } from "./comparison.js";
import type { Case, Example } from "./findings.js";

/** The testing of one subject. */
export interface Suite {
  readonly server: Connection;
  readonly release: number;
  readonly featureGates?: FeatureGates | undefined;
  readonly mode: Mode;
  readonly seed: string;
  readonly donors: Donors;
  readonly subject: Subject;
  /** How many changed objects to try. */
  readonly cases: number;
}

export interface ShrinkableCase extends Case {
  shrink(): Promise<Example>;
}

export interface SuiteResult {
  readonly cases: readonly ShrinkableCase[];
  /** Seeds that the server would not take, each with its answer. */
  readonly refusedSeeds: readonly string[];
}

/** Requests in flight at once. */
export const concurrency = 4;

export const sizeOf = (object: JsonObject): number => [...descendants(object)].length;

/** Each case has its own stream of choices, so that it is the same whatever else is run. */
export function contextFor({ seed, subject, donors, release, mode }: Suite, label: string | number): MutationContext {
  const { kind } = subject;
  const random = seededRandom(`${seed} ${mode} ${kind.apiVersion} ${kind.kind} ${label}`);
  return { random, donors, release, kind, isUpdate: mode === "update" };
}
