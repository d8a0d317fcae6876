import { BOOL, DYN, INT, named, objectOf, RESERVED_WORDS, STRING, type Type } from "@kubewright/cel/shared/compiler";
import { asResource, perSchema, propertyOf, type Schema, valuesOf } from "../schema.js";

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
  if (schema["x-kubernetes-int-or-string"]) return DYN;
  switch (schema.type) {
    case "boolean":
      return BOOL;
    case "integer":
      return INT;
    case "number":
      return named("double");
    case "string":
      if (schema.format === "byte") return named("bytes");
      if (schema.format === "duration") return named("duration");
      if (schema.format === "date" || schema.format === "date-time") return named("timestamp");
      return STRING;
    case "array": {
      const item = schema.items && typeOfSchema(schema.items);
      return item && named("list", item);
    }
    case "object": {
      const values = valuesOf(schema);
      if (!values) return objectOf(fieldsOf(schema));
      const value = typeOfSchema(values);
      return value && named("map", STRING, value);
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
