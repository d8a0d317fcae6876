/** Random schemas, each with the type that it has in CEL. */
import { DYN, named, objectOf, STRING, type Type } from "@kubewright/cel/shared/compiler";
import type { JsonObject } from "../json.js";
import type { Random } from "../mutate/random.js";

export interface TypedSchema {
  readonly schema: JsonObject;
  readonly type: Type;
}

/** Each property, with the names that rules may read it by. */
const PROPERTIES: readonly (readonly [string, ...string[]])[] = [
  ...["a", "b", "c", "name", "items", "spec"].map((name) => [name, name] as const),
  ["max-size", "max__dash__size"],
  ["namespace", "__namespace__", "namespace"],
];

/** Mostly small, so that loops stay within the limit, and at times absent. */
export function bound(random: Random, keyword: string, most: number): JsonObject {
  return random.chance(0.12) ? {} : { [keyword]: random.chance(0.04) ? 0 : 1 + random.below(most) };
}

function scalar(random: Random): TypedSchema {
  const length = bound(random, "maxLength", 300);
  const text = (more: JsonObject, type: string) => ({ schema: { type: "string", ...more }, type: named(type) });
  const choices: [weight: number, TypedSchema][] = [
    [10, text(length, "string")],
    [1, text({ enum: ["a", "grün".repeat(1 + random.below(9))], ...(random.chance(0.3) && length) }, "string")],
    [1, text({ format: "hostname", ...length }, "string")],
    [1, text({ format: "byte", ...length }, "bytes")],
    [1, text({ format: "duration", ...length }, "duration")],
    [1, text({ format: random.pick(["date", "date-time"]) }, "timestamp")],
    [3, { schema: { type: "integer", ...(random.chance(0.3) && { default: 1 }) }, type: named("int") }],
    [1, { schema: { type: "number" }, type: named("double") }],
    [1, { schema: { type: "boolean" }, type: named("bool") }],
    [1, { schema: { "x-kubernetes-int-or-string": true, ...length }, type: DYN }],
  ];
  return random.weighted(choices, ([weight]) => weight)[1];
}

export const listOf = (random: Random, items: JsonObject): JsonObject => ({
  type: "array",
  items,
  ...bound(random, "maxItems", 30),
});

export const mapOf = (random: Random, values: JsonObject): JsonObject => ({
  type: "object",
  additionalProperties: values,
  ...bound(random, "maxProperties", 30),
});

/** `isResource` is for the top of an object, and for an embedded one. */
export function randomObject(random: Random, depth: number, isResource = false): TypedSchema {
  const chosen = new Set(Array.from({ length: 2 + random.below(4) }, () => random.pick(PROPERTIES)));
  const members = [...chosen].map(([name, ...celNames]) => ({ name, celNames, ...randomSchema(random, depth - 1) }));
  const fields = members.flatMap(({ celNames, type }) => celNames.map((name) => [name, type] as const));
  if (isResource) fields.push(["kind", STRING], ["metadata", objectOf([["name", STRING]])]);
  return {
    schema: {
      type: "object",
      properties: Object.fromEntries(members.map(({ name, schema }) => [name, schema])),
      required: members.filter(() => random.chance(0.4)).map(({ name }) => name),
    },
    type: objectOf(fields),
  };
}

export function randomSchema(random: Random, depth: number): TypedSchema {
  if (depth <= 0 || random.chance(0.3)) return scalar(random);
  if (random.chance(0.4)) {
    if (random.chance(0.9)) return randomObject(random, depth);
    const { schema, type } = randomObject(random, depth, true);
    return { schema: { ...schema, "x-kubernetes-embedded-resource": true }, type };
  }
  const { schema, type } = randomSchema(random, depth - 1);
  return random.chance(0.65)
    ? { schema: listOf(random, schema), type: named("list", type) }
    : { schema: mapOf(random, schema), type: named("map", STRING, type) };
}
