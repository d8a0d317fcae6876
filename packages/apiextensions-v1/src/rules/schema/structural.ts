/** A structural schema declares the type of every field, so that the server can prune, default and merge. */
import { all, type Check, eachValue, fields, isEmpty, must, type Place, when } from "@kubewright/core-utils/rules";
import { junctorsNameDeclaredFields, valueRestrictions } from "./junctors.js";
import { exactly } from "./list-types.js";
import { hasProperties, ifSingle, type Schema, type SchemaRule, single } from "./walk.js";

const embedded = "x-kubernetes-embedded-resource";
const intOrString = "x-kubernetes-int-or-string";
const preserves = "x-kubernetes-preserve-unknown-fields";

const typeOfField = new Map(Object.entries({ apiVersion: "string", kind: "string", metadata: "object" }));

const resourceFieldTypes: SchemaRule = fields({
  properties: eachValue((schema, at, name) => {
    const wanted = typeOfField.get(name);
    if (wanted && schema.type !== wanted) at.field("type").invalid(`must be ${wanted} for a resource's ${name}`);
  }),
});

const embeddedResource: SchemaRule = all(
  fields({
    type: exactly("object", `where ${embedded} is set`),
    additionalProperties: (_, at) => at.forbidden(`cannot be set together with ${embedded}`),
  }),
  resourceFieldTypes,
  when(
    (schema) => !schema[preserves] && !hasProperties(schema),
    (_, at) => at.field("properties").required(`is required for an embedded resource, unless ${preserves} is true`),
  ),
);

const notWithIntOrString: Check<boolean> = must((set) => !set, `cannot be set together with ${intOrString}`);

const declaration: SchemaRule = all(
  when(
    (schema) => schema.type === "array" && !single(schema.items),
    (_, at) => at.field("items").required("must give the schema of an array's items"),
  ),
  when((schema) => schema[embedded], embeddedResource),
  when(
    (schema) => schema.type === undefined && !schema[embedded] && !schema[intOrString] && !schema[preserves],
    (_, at) => at.field("type").required(`is required, unless ${intOrString} or ${preserves} is true`),
  ),
  when((schema) => schema[intOrString], fields({ [preserves]: notWithIntOrString, [embedded]: notWithIntOrString })),
  valueRestrictions,
  fields({ properties: eachValue(declared), items: ifSingle(declared), additionalProperties: ifSingle(declared) }),
);

function declared(schema: Schema, at: Place): void {
  declaration(schema, at);
}

// Other rules deal with the first two, and the server drops the rest before it looks.
const freeInMetadata = ["type", "default", "example", "externalDocs", "properties"];

const onlyNamesAreRestricted: SchemaRule = (metadata, at) => {
  const message = "can restrict only name and generateName, as the server defines the rest of metadata";
  for (const [keyword, value] of Object.entries(metadata)) {
    const isSet = typeof value !== "object" || !isEmpty(value);
    if (isSet && !freeInMetadata.includes(keyword)) at.inside(keyword).forbidden(message);
  }
  for (const name in metadata.properties) {
    if (name !== "name" && name !== "generateName") at.inside("properties", name).forbidden(message);
  }
};

export const structural: SchemaRule = all(
  declaration,
  fields({
    type: must((type) => type === "object", "must be object at the root"),
    additionalProperties: (_, at) => at.forbidden("cannot be set at the root"),
    properties({ metadata }, at) {
      if (metadata) onlyNamesAreRestricted(metadata, at.entry("metadata"));
    },
  }),
  when((root) => !root[embedded], resourceFieldTypes),
  junctorsNameDeclaredFields,
);
