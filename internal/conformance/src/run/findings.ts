import { type Disagreement, faults, topicOf } from "../compare/verdicts.js";
import type { JsonObject } from "../json.js";
import { applyChanges, describeChange } from "../mutate/mutate.js";
import type { Change } from "../mutate/operators.js";
import type { Comparison } from "./comparison.js";
import { shrinkObject } from "./shrink.js";

/** A compared case, with what it takes to compare it again. */
export interface Case {
  readonly group: string;
  readonly kind: string;
  /** The seed, or for an update the stored object. */
  readonly base: JsonObject;
  readonly changes: readonly Change[];
  readonly comparison: Comparison;
}

export type Retry = (object: JsonObject) => Promise<Comparison>;

/** A small case of a disagreement. */
export interface Example {
  readonly comparison: Comparison;
  readonly changes: readonly string[];
  /** The object that was sent; for an update, the one that was stored. */
  readonly object: JsonObject;
}

/** Disagreements that are alike. */
export interface Finding extends Disagreement {
  readonly count: number;
  readonly kinds: readonly string[];
  readonly example?: Example;
}

export const keyOf = ({ disagreement }: Comparison): string | undefined =>
  disagreement && `${disagreement.fault}: ${disagreement.topic}`;

/** Cases by disagreement: the worst fault first, then the commonest. Within a group the simplest case is first. */
export function groupAlike<T extends Case>(cases: readonly T[]): { finding: Finding; simplest: T }[] {
  const groups = new Map<string | undefined, T[]>();
  for (const each of cases.filter(({ comparison }) => comparison.disagreement)) {
    groups.set(keyOf(each.comparison), [...(groups.get(keyOf(each.comparison)) ?? []), each]);
  }
  return [...groups.values()]
    .map((alike) => {
      const simplest = alike.reduce((best, each) => (complexity(each) < complexity(best) ? each : best));
      const kinds = [...new Set(alike.map(({ kind }) => kind))];
      return {
        finding: { ...(simplest.comparison.disagreement as Disagreement), count: alike.length, kinds },
        simplest,
      };
    })
    .sort(({ finding: a }, { finding: b }) => faults.indexOf(a.fault) - faults.indexOf(b.fault) || b.count - a.count);
}

const complexity = ({ base, changes }: Case) =>
  changes.length * 10_000 + JSON.stringify(changes.length > 0 ? changes : base).length;

const topics = ({ server, offline }: Comparison) => [
  ...server.causes.map((cause) => `server ${topicOf(cause)}`),
  ...offline.causes.map((cause) => `offline ${topicOf(cause)}`),
];

/** Drops the changes, and unless `keepObject` the fields, that a disagreement can do without. */
export async function shrink(found: Case, retry: Retry, keepObject: boolean): Promise<Example> {
  let { comparison, changes } = found;
  const stillFails = async (candidate: JsonObject) => {
    const next = await retry(candidate);
    // New complaints would bury the one of interest.
    const known = new Set(topics(comparison));
    const holds = keyOf(next) === keyOf(comparison) && topics(next).every((topic) => known.has(topic));
    if (holds) comparison = next;
    return holds;
  };

  for (const change of found.changes.toReversed()) {
    const fewer = changes.filter((other) => other !== change);
    if (await stillFails(applyChanges(found.base, fewer))) changes = fewer;
  }
  const object = keepObject ? found.base : await shrinkObject(applyChanges(found.base, changes), stillFails);
  return exampleOf({ ...found, changes, comparison }, object);
}

export function exampleOf({ base, changes, comparison }: Case, object: JsonObject): Example {
  const described = changes.map((change, i) => describeChange(applyChanges(base, changes.slice(0, i)), change));
  return { comparison, changes: described, object };
}
