/** Describes a custom kind's types as the built-in ones are described. Generated code and run-time shapes both start here. */
import type { FieldFacts, TypeFacts, TypeRef } from "@kubewright/emit";
import { propertyOf, type Schema, valuesOf } from "./schema.js";

/** Hands out a type's name, given the one that it would like. */
export type Namer = (wanted: string) => string;

/** What a node takes over from the list that holds it. */
interface Setting {
  readonly keepsUnknown?: boolean | undefined;
  readonly keys?: readonly string[] | undefined;
}

const STRING: TypeRef = { scalar: "string" };
const ANY_JSON: TypeRef = { scalar: "json" };
const OBJECT_META: TypeRef = { ref: "ObjectMeta", from: "meta-v1" };

export function pascalCase(name: string): string {
  return name.replace(/(?:[^A-Za-z\d]+|^)([A-Za-z\d]?)/g, (_, first: string) => first.toUpperCase());
}

export function typeMetaFields(apiVersion: string, kind: string): FieldFacts[] {
  return Object.entries({ apiVersion, kind }).map(([name, value]) => ({
    name,
    type: { scalar: "string", values: [value] },
    required: true,
  }));
}

/** The types of one kind. The kind's own, called `name`, comes first. */
export function typesOf(
  {
    apiVersion,
    kind,
    namespaced,
    schema: root,
  }: { apiVersion: string; kind: string; namespaced: boolean; schema: Schema },
  name: string,
  claim: Namer,
): TypeFacts[] {
  const types: TypeFacts[] = [];

  function addStruct(typeName: string, schema: Schema, fixed: readonly FieldFacts[], setting: Setting): TypeRef {
    const { keepsUnknown, keys } = setting;
    const fields = [...fixed];
    const properties = Object.entries(schema.properties ?? {}).filter(
      ([key]) => !fixed.some((one) => one.name === key),
    );
    const defaulted = properties.filter(([key, { default: value }]) => value !== undefined && !key.includes("."));
    types.push({
      name: typeName,
      description: schema.description,
      custom: keepsUnknown || schema.additionalProperties === true ? "open" : "closed",
      ...atomicity(schema),
      fields,
      serverSets: [...defaulted.map(([key]) => key), ...(schema === root && namespaced ? ["metadata.namespace"] : [])],
    });
    for (const [key, property] of properties) {
      fields.push({
        name: key,
        description: property.description,
        required: property.default === undefined && schema.required?.includes(key),
        type: typeOf(property, typeName + (pascalCase(key) || "Field")),
        ...(keys?.includes(key) && isScalar(property.default) && { default: property.default }),
      });
    }
    return { ref: typeName };
  }

  function typeOf(schema: Schema, wanted: string, list: Setting = {}): TypeRef {
    const keepsUnknown = list.keepsUnknown || schema["x-kubernetes-preserve-unknown-fields"];
    const type = nonNullTypeOf(schema, wanted, { ...list, keepsUnknown });
    return schema.nullable && type !== ANY_JSON ? { ...type, nullable: true } : type;
  }

  function nonNullTypeOf(schema: Schema, wanted: string, setting: Setting): TypeRef {
    const { keepsUnknown } = setting;
    if (schema["x-kubernetes-int-or-string"]) return scalarOf(schema, "intOrString");
    if (schema["x-kubernetes-embedded-resource"]) {
      const fixed = ["apiVersion", "kind"].map((key): FieldFacts => {
        const property = propertyOf(schema, key);
        return {
          name: key,
          type: property ? scalarOf(property, "string") : STRING,
          required: property?.default === undefined,
        };
      });
      return addStruct(claim(wanted), schema, [...fixed, { name: "metadata", type: OBJECT_META }], setting);
    }
    if (schema.type === "array") {
      const keys = schema["x-kubernetes-list-type"] === "map" ? schema["x-kubernetes-list-map-keys"] : undefined;
      const list = schema.items ? typeOf(schema.items, wanted, { keepsUnknown, keys }) : ANY_JSON;
      return schema["x-kubernetes-list-type"] === "set" ? { list, set: true } : { list, keys };
    }
    if (schema.type === "string" || schema.type === "boolean" || schema.type === "number")
      return scalarOf(schema, schema.type);
    if (schema.type === "integer") return scalarOf(schema, "int64");

    const values = valuesOf(schema);
    if (values) return { map: typeOf(values, wanted), ...atomicity(schema) };
    if (Object.keys(schema.properties ?? {}).length === 0) {
      if (schema.type !== "object") return ANY_JSON;
      if (keepsUnknown || schema.additionalProperties === true) return { map: ANY_JSON, ...atomicity(schema) };
    }
    return addStruct(claim(wanted), schema, [], setting);
  }

  const metadata: FieldFacts = { name: "metadata", type: OBJECT_META, required: true, zero: "written" };
  addStruct(name, root, [...typeMetaFields(apiVersion, kind), metadata], {
    keepsUnknown: root["x-kubernetes-preserve-unknown-fields"],
  });
  return types;
}

function atomicity(schema: Schema): { atomic?: true } {
  return schema["x-kubernetes-map-type"] === "atomic" ? { atomic: true } : {};
}

function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

function scalarOf(schema: Schema, scalar: "string" | "boolean" | "number" | "int64" | "intOrString"): TypeRef {
  const choices = [...new Set(schema.enum)].filter((choice) => choice !== null);
  if (choices.length === 0) return { scalar };
  if (scalar === "string")
    return choices.every((choice) => typeof choice === "string") ? { scalar, values: choices } : { scalar };
  return choices.every(isScalar) ? { scalar, literals: choices } : { scalar };
}
