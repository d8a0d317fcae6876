/** The part of OpenAPI that a CRD may use. */
import {
  all,
  type Check,
  eachValue,
  fields,
  forbidden,
  isEmpty,
  must,
  oneOf,
  type Place,
  when,
} from "@kubewright/core-utils/rules";
import {
  everywhere,
  has,
  hasProperties,
  ifSingle,
  inner,
  resourceFields,
  type Schema,
  type SchemaRule,
  somewhere,
} from "./walk.js";

const message = "is a keyword that a CRD's schema cannot use";
const unsupported: Check<unknown> = (_, at) => at.forbidden(message);

export const knownType: SchemaRule = fields({
  type: oneOf("object", "array", "string", "integer", "number", "boolean"),
});

export const supportedKeywords: SchemaRule = all(
  fields({
    id: unsupported,
    $ref: (_, at) => at.forbidden(`${message}; write the schema out in place`),
    additionalItems: unsupported,
    dependencies: unsupported,
    definitions: forbidden(message),
    patternProperties: forbidden(`${message}; use additionalProperties`),
    uniqueItems: forbidden("cannot be true; use x-kubernetes-list-type: set"),
    type: when((type) => type === "null", forbidden("cannot be null; use nullable: true")),
    items: when((items) => Array.isArray(items), forbidden("must be one schema, not a list of them")),
    "x-kubernetes-preserve-unknown-fields": must((preserves) => preserves, "must be true, or left out"),
  }),
  when(
    (schema) => (schema.additionalProperties ?? true) !== true && hasProperties(schema),
    (_, at) => at.field("additionalProperties").forbidden("must be true or left out where properties is set"),
  ),
);

/** With one of these keywords anywhere, the server cannot tell whether the schema is structural. */
export function isUnreadable(root: Schema, at: Place): boolean {
  const keywords = [
    "id",
    "$schema",
    "$ref",
    "patternProperties",
    "dependencies",
    "additionalItems",
    "definitions",
  ] as const;
  const blocks = (schema: Schema): boolean =>
    keywords.some((keyword) => !isEmpty(schema[keyword])) ||
    (Array.isArray(schema.items) && schema.items.length > 0) ||
    schema["x-kubernetes-preserve-unknown-fields"] === false;
  return somewhere(root, blocks, at);
}

/** The server reports `$schema` at the root, wherever it stands. */
export const noDialect: SchemaRule = (root, top) => {
  const field = top.serverField();
  everywhere(fields({ $schema: (_, at) => at.called(field).invalid(`$schema ${message}`) }))(root, top);
};

const notEmbedded = forbidden("cannot be set inside a resource's apiVersion, kind or metadata");

const withoutDefaults: SchemaRule = everywhere(
  fields({
    "x-kubernetes-embedded-resource": notEmbedded,
    default: (_, at) =>
      at.forbidden("cannot be set in the top apiVersion, kind or metadata, nor in a map in any metadata"),
  }),
);

const inEmbeddedMetadata: SchemaRule = all(
  fields({ "x-kubernetes-embedded-resource": notEmbedded }),
  inner((schema, at) => inEmbeddedMetadata(schema, at), { additionalProperties: ifSingle(withoutDefaults) }),
);

function resource(inMetadata: SchemaRule): SchemaRule {
  return inner(anyValue, {
    properties: eachValue((schema, at, name) => (resourceFields.includes(name) ? inMetadata : anyValue)(schema, at)),
  });
}

function anyValue(schema: Schema, at: Place): void {
  (has(schema, "x-kubernetes-embedded-resource", at) ? embeddedResource : plainValue)(schema, at);
}

const plainValue: SchemaRule = inner(anyValue);
const embeddedResource: SchemaRule = resource(inEmbeddedMetadata);

/** What a schema may not say about the apiVersion, kind and metadata of the resource, or of one embedded in it. */
export const resourceMetadata: SchemaRule = resource(withoutDefaults);
