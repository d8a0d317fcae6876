import { BOOL, INT, named, objectOf, RESERVED_WORDS, STRING, type Type } from "@kubewright/cel/shared/compiler";
import { asResource, perSchema, propertyOf, type Schema, valuesOf } from "../schema.js";

/** The most that the server reads of one request, less the two quotes or brackets around a value. */
const MAX_VALUE_BYTES = 3 * 1024 * 1024 - 2;

const ESCAPES: Readonly<Record<string, string>> = { __: "underscores", ".": "dot", "-": "dash", "/": "slash" };

/** The names that a property has in CEL: none if it cannot be escaped, and two if it is a reserved word. */
export function celNames(property: string): string[] {
  if (RESERVED_WORDS.has(property)) return [`__${property}__`, property];
  if (!/^[A-Za-z_./-][\w./-]*$/.test(property)) return [];
  return [property.replace(/__|[./-]/g, (text) => `__${ESCAPES[text]}__`)];
}

/** CEL's field name → the property. */
export const propertiesByCelName: (schema: Schema) => ReadonlyMap<string, string> = perSchema(
  (schema) =>
    new Map(
      Object.keys(schema.properties ?? {}).flatMap((property) => celNames(property).map((name) => [name, property])),
    ),
);

export function visibleSchema(schema: Schema): Schema {
  return schema["x-kubernetes-embedded-resource"] ? asResource(schema) : schema;
}

/** A node's type in CEL. A node without a type of its own, such as free-form JSON, is hidden from rules. */
export const typeOfSchema: (schema: Schema) => Type | undefined = perSchema((declared) => {
  const schema = visibleSchema(declared);
  if (schema["x-kubernetes-int-or-string"]) return sized(named("dyn"), Math.min(maxBytes(schema), MAX_VALUE_BYTES));
  switch (schema.type) {
    case "boolean":
      return BOOL;
    case "integer":
      return INT;
    case "number":
      return named("double");
    case "string":
      if (schema.format === "byte") return sized(named("bytes"), schema.maxLength ?? MAX_VALUE_BYTES);
      if (schema.format === "duration") return named("duration");
      if (schema.format === "date" || schema.format === "date-time") return named("timestamp");
      return sized(STRING, maxBytes(schema));
    case "array": {
      const item = schema.items && typeOfSchema(schema.items);
      return item && sized(named("list", item), schema.maxItems ?? mostThatFit(schema.items, 1));
    }
    case "object": {
      const values = valuesOf(schema);
      if (!values) return objectOf(fieldsOf(schema));
      const value = typeOfSchema(values);
      return value && sized(named("map", STRING, value), schema.maxProperties ?? mostThatFit(values, 6));
    }
    default:
      return undefined;
  }
});

function fieldsOf(schema: Schema): [string, Type][] {
  return [...propertiesByCelName(schema)].flatMap(([name, property]) => {
    const type = typeOfSchema(propertyOf(schema, property) ?? {});
    return type ? [[name, type]] : [];
  });
}

function sized(type: Type, maxSize: number): Type {
  return { ...type, maxSize: Math.max(maxSize, 0) };
}

function maxBytes({ maxLength, enum: choices }: Schema): number {
  if (maxLength !== undefined) return maxLength * 4;
  const lengths = choices?.map((choice) => (typeof choice === "string" ? choice.length : 0)) ?? [];
  return lengths.length > 0 ? Math.max(...lengths) : MAX_VALUE_BYTES;
}

/** How many values of a schema one request can hold, when each also takes some bytes of punctuation. */
export function mostThatFit(schema: Schema | undefined, punctuation: number): number {
  return Math.floor(MAX_VALUE_BYTES / (shortestJson(schema ?? {}) + punctuation));
}

const SHORTEST_BY_FORMAT: Readonly<Record<string, number>> = { duration: 3, date: 12, "date-time": 21 };

function shortestJson(schema: Schema): number {
  if (schema["x-kubernetes-int-or-string"] || schema.type === "integer" || schema.type === "number") return 1;
  if (schema.type === "boolean") return 4;
  if (schema.type === "string") return Number(SHORTEST_BY_FORMAT[schema.format ?? ""]) || 2;
  return [...new Set(schema.required)].reduce((bytes, name) => {
    const property = propertyOf(visibleSchema(schema), name);
    const counts = property && property.default === undefined && typeOfSchema(property);
    return counts ? bytes + name.length + 4 + shortestJson(property) : bytes;
  }, 2);
}
