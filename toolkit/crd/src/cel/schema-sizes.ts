/** How large the server takes a schema's values to be, when it estimates what a rule costs. */
import { KEYS, type SizeLimits, VALUES } from "@kubewright/cel/shared/compiler";
import { byteLength } from "@kubewright/core-utils";
import { perSchema, propertyOf, type Schema, valuesOf } from "../schema.js";
import { celNames, propertiesByCelName, typeOfSchema, visibleSchema } from "./schema-types.js";

const MAX_REQUEST_BYTES = 3 * 1024 * 1024;
/** A request, less the two quotes or brackets around a value. */
const MAX_VALUE_BYTES = MAX_REQUEST_BYTES - 2;

/** The shortest and the longest JSON of the formats that are not strings in CEL. */
const TIME_BYTES = new Map<string | undefined, readonly [number, number]>([
  ["duration", [3, 32]],
  ["date", [12, 12]],
  ["date-time", [21, 32]],
]);

/** The server takes a map's keys to be empty. */
const MAP_KEY: Schema = { type: "string", maxLength: 0 };

/** The limits for a rule on `self`. Whatever a trail starts with, the server starts at `self`. */
export function sizeLimits(self: Schema, release: number): SizeLimits {
  return ([, ...steps]) => {
    const reached = steps.reduce<Schema | undefined>((schema, step) => schema && follow(schema, step), self);
    return reached && largest(reached, release);
  };
}

function follow(declared: Schema, step: string): Schema | undefined {
  const schema = visibleSchema(declared);
  const values = valuesOf(schema);
  if (step === VALUES) return schema.items ?? values;
  if (step === KEYS) return values && MAP_KEY;
  const name = values ? undefined : propertiesByCelName(schema).get(step);
  // A reserved word has a size only under its escaped name.
  const property = name !== undefined && celNames(name)[0] === step ? propertyOf(schema, name) : undefined;
  return property && typeOfSchema(property) ? property : undefined;
}

function largest(schema: Schema, release: number): number {
  const bound = (declared: number | undefined, otherwise: number) => Math.max(declared ?? otherwise, 0);
  const bytes = schema.maxLength === undefined ? undefined : schema.maxLength * 4;
  if (schema["x-kubernetes-int-or-string"]) return bound(release >= 34 ? bytes : undefined, MAX_VALUE_BYTES);
  const values = valuesOf(schema);
  const thatFit = (member: Schema, punctuation: number) =>
    Math.floor(MAX_VALUE_BYTES / (shortestJson(member) + punctuation));
  if (schema.items) return bound(schema.maxItems, thatFit(schema.items, 1));
  if (values) return bound(schema.maxProperties, thatFit(values, 6));
  // So it costs nothing to compare numbers, or whole objects.
  if (schema.type !== "string") return 0;
  if (schema.format === "byte") return bound(schema.maxLength, MAX_VALUE_BYTES);
  return TIME_BYTES.get(schema.format)?.[1] ?? bound(bytes, longestChoice(schema) ?? MAX_VALUE_BYTES);
}

const longestChoice = perSchema(({ enum: choices }) =>
  choices?.length
    ? choices.reduce<number>((most, choice) => Math.max(most, typeof choice === "string" ? byteLength(choice) : 0), 0)
    : undefined,
);

/** How many values of a schema one request can hold, in a list or map without a bound. */
export function mostInRequest(schema: Schema): number {
  return Math.floor(MAX_REQUEST_BYTES / (shortestJson(schema) + 1));
}

const shortestJson: (schema: Schema) => number = perSchema((schema) => {
  if (schema["x-kubernetes-int-or-string"] || schema.type === "integer" || schema.type === "number") return 1;
  if (schema.type === "boolean") return 4;
  if (schema.type === "string") return TIME_BYTES.get(schema.format)?.[0] ?? 2;
  if (valuesOf(schema)) return 2;
  return [...new Set(schema.required)].reduce((bytes, name) => {
    const property = propertyOf(visibleSchema(schema), name);
    const counts = property && property.default === undefined && typeOfSchema(property);
    return counts ? bytes + byteLength(name) + 4 + shortestJson(property) : bytes;
  }, 2);
});
