import type { Json, JsonObject } from "../../json.js";
import type { Random } from "../../mutate/random.js";

/** Each item with the given probability. */
export const someOf = <T>(random: Random, probability: number, items: readonly T[]): T[] =>
  items.filter(() => random.chance(probability));

/** From one to `most` different items, in any order. */
export const fewOf = <T>(random: Random, most: number, items: readonly T[]): T[] => [
  ...new Set(Array.from({ length: 1 + random.below(most) }, () => random.pick(items))),
];

/** Each field with the given probability, set to one of its values. */
export function someFields(random: Random, probability: number, fields: Record<string, readonly Json[]>): JsonObject {
  const chosen = someOf(random, probability, Object.entries(fields));
  return Object.fromEntries(chosen.map(([name, values]) => [name, random.pick(values)]));
}

export function manifest(apiVersion: string, kind: string, metadata: JsonObject, rest: JsonObject = {}): JsonObject {
  return { apiVersion, kind, metadata, ...rest };
}
