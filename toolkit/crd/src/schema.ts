/** One entry of `x-kubernetes-validations`. */
export interface ValidationRule {
  readonly rule: string;
  readonly message?: string;
  readonly messageExpression?: string;
  readonly reason?: string;
  readonly fieldPath?: string;
  readonly optionalOldSelf?: boolean;
}

/** A node of a CustomResourceDefinition's `openAPIV3Schema`, as far as the server acts on it. */
export interface Schema {
  readonly type?: string;
  readonly description?: string;
  readonly format?: string;
  readonly nullable?: boolean;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: boolean;
  readonly exclusiveMaximum?: boolean;
  readonly multipleOf?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly required?: readonly string[];
  readonly minProperties?: number;
  readonly maxProperties?: number;
  readonly allOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly not?: Schema;
  readonly "x-kubernetes-embedded-resource"?: boolean;
  readonly "x-kubernetes-int-or-string"?: boolean;
  readonly "x-kubernetes-list-map-keys"?: readonly string[];
  readonly "x-kubernetes-list-type"?: string;
  readonly "x-kubernetes-map-type"?: string;
  readonly "x-kubernetes-preserve-unknown-fields"?: boolean;
  readonly "x-kubernetes-validations"?: readonly ValidationRule[];
}

export function propertyOf(schema: Schema, name: string): Schema | undefined {
  return schema.properties && Object.hasOwn(schema.properties, name) ? schema.properties[name] : undefined;
}

/** The schema of a map's values, when the node is a map. */
export function valuesOf(schema: Schema): Schema | undefined {
  return typeof schema.additionalProperties === "object" ? schema.additionalProperties : undefined;
}

export function childOf(schema: Schema, key: string): Schema | undefined {
  return propertyOf(schema, key) ?? valuesOf(schema);
}

/** The nodes directly below this one, each with the step that the server's field paths use for it. */
export function childrenOf(schema: Schema): { schema: Schema; field: string; path: string[] }[] {
  const children = Object.entries(schema.properties ?? {}).map(([name, property]) => ({
    schema: property,
    field: `.properties[${name}]`,
    path: ["properties", name],
  }));
  const values = valuesOf(schema);
  if (values) children.push({ schema: values, field: ".additionalProperties", path: ["additionalProperties"] });
  if (schema.items) children.push({ schema: schema.items, field: ".items", path: ["items"] });
  return children;
}

/** A copy in which `change` has been applied to every node, with each node's properties in the order of their names. */
export function mapSchema(schema: Schema, change: (node: Schema) => Schema): Schema {
  const { items, additionalProperties, properties } = schema;
  const values = valuesOf(schema);
  const sorted = Object.entries(properties ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return change({
    ...schema,
    items: items && mapSchema(items, change),
    additionalProperties: values ? mapSchema(values, change) : additionalProperties,
    properties: properties && Object.fromEntries(sorted.map(([name, property]) => [name, mapSchema(property, change)])),
  });
}

/** Remembers a function's answer for each schema node. */
export function perSchema<Result>(compute: (schema: Schema) => Result): (schema: Schema) => Result {
  const results = new WeakMap<Schema, Result>();
  return (schema) => {
    if (!results.has(schema)) results.set(schema, compute(schema));
    return results.get(schema) as Result;
  };
}

export const hasRules: (schema: Schema) => boolean = perSchema(
  (schema) =>
    Boolean(schema["x-kubernetes-validations"]?.length) || childrenOf(schema).some((child) => hasRules(child.schema)),
);

/** A whole object's schema as rules see it: with `apiVersion`, `kind` and the two names in `metadata`. */
export const asResource: (schema: Schema) => Schema = perSchema((schema) => {
  const metadata = propertyOf(schema, "metadata") ?? {};
  const declared = [
    propertyOf(schema, "apiVersion"),
    propertyOf(schema, "kind"),
    propertyOf(metadata, "name"),
    propertyOf(metadata, "generateName"),
  ];
  if (declared.every((property) => property?.type === "string")) return schema;
  // They lose their bounds, and keep their rules.
  const [apiVersion = {}, kind = {}, name = {}, generateName = {}] = declared.map(
    (property): Schema => ({ type: "string", "x-kubernetes-validations": property?.["x-kubernetes-validations"] }),
  );
  const names = { type: "object", properties: { name, generateName } };
  return { ...schema, properties: { ...schema.properties, apiVersion, kind, metadata: names } };
});
