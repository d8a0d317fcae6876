import type { TypeRef } from "@kubewright/emit";
import type { FieldRecord, PackageRecord, Snapshot } from "../snapshot.js";
import { isAtomic, keyFields, listTraits } from "./apply-traits.js";
import type { ZeroFacts } from "./go-structs.js";
import { apiVersionOf, locate, type OpenApi, type Schema } from "./openapi.js";
import { resourcesOf } from "./resources.js";

export interface Source {
  readonly release: number;
  readonly openApi: OpenApi;
  readonly zeroFacts?: ReadonlyMap<string, ZeroFacts>;
  /** The same definitions in OpenAPI v3, which alone has defaults. */
  readonly v3Schemas?: Readonly<Record<string, Schema>>;
  /** Take these kinds alone, each as `apiVersion kind`, and only the types of their own package. */
  readonly only?: readonly string[] | undefined;
}

const schemaProps: TypeRef = { ref: "JSONSchemaProps" };

/** Definitions that have a JSON form of their own. */
const ownForms: Record<string, TypeRef> = {
  Quantity: { scalar: "quantity" },
  IntOrString: { scalar: "intOrString" },
  Time: { scalar: "time" },
  MicroTime: { scalar: "microTime" },
  RawExtension: { scalar: "json" },
  FieldsV1: { scalar: "json" },
  JSON: { scalar: "json" },
  JSONSchemaPropsOrArray: { either: [schemaProps, { list: schemaProps }] },
  JSONSchemaPropsOrBool: { either: [schemaProps, { scalar: "boolean" }] },
  JSONSchemaPropsOrStringArray: { either: [schemaProps, { list: { scalar: "string" } }] },
};

const formats: Record<string, TypeRef> = {
  "string/": { scalar: "string" },
  "string/byte": { scalar: "bytes" },
  "boolean/": { scalar: "boolean" },
  "integer/int32": { scalar: "int32" },
  "integer/int64": { scalar: "int64" },
  "number/double": { scalar: "number" },
};

/** No kind refers to it, but it is the body of every refusal. */
const status = "io.k8s.apimachinery.pkg.apis.meta.v1.Status";

/** The facts of one release: its kinds, their lists, and every type that they reach. */
export function extract({ release, openApi, zeroFacts, v3Schemas, only }: Source): Snapshot {
  const snapshot: Snapshot = new Map();
  const keys = keyFields(openApi);
  const packageOf = (folder: string): PackageRecord => {
    const record = snapshot.get(folder) ?? { apiVersion: "v1", kinds: {}, types: {} };
    snapshot.set(folder, record);
    return record;
  };

  const typeRef = (schema: Schema, owner: string): TypeRef => {
    if (schema.$ref) {
      const definition = schema.$ref.replace("#/definitions/", "");
      const { folder, name } = locate(definition);
      if (ownForms[name]) return ownForms[name];
      if (!only || folder === owner) addType(definition);
      return folder === owner ? { ref: name } : { ref: name, from: folder };
    }
    if (schema.items) return { list: typeRef(schema.items, owner), ...listTraits(schema) };
    if (schema.additionalProperties) {
      return { map: typeRef(schema.additionalProperties, owner), ...(isAtomic(schema) && { atomic: true }) };
    }
    if (schema.enum) return { scalar: "string", values: schema.enum };
    const type = formats[`${schema.type}/${schema.format ?? ""}`];
    if (!type) throw new Error(`${owner} has a field of an unknown type: ${schema.type} ${schema.format ?? ""}`);
    return type;
  };

  const addType = (definition: string): void => {
    const { folder, name } = locate(definition);
    const { types } = packageOf(folder);
    const schema = openApi.definitions[definition];
    if (!schema) throw new Error(`the OpenAPI document lacks ${definition}`);
    if (types[name]) return;
    const fields: Record<string, FieldRecord> = {};
    types[name] = { ...(isAtomic(schema) && { atomic: true }), in: [release, release], fields };
    for (const [key, property] of Object.entries(schema.properties ?? {})) {
      const assumed = keys.has(`${definition}.${key}`)
        ? v3Schemas?.[definition]?.properties?.[key]?.default
        : undefined;
      fields[key] = {
        type: typeRef(property, folder),
        required: schema.required?.includes(key) || undefined,
        zero: zeroFacts?.get(definition)?.get(key),
        atomic: property.$ref ? isAtomic(property) : undefined,
        default: assumed as FieldRecord["default"],
        patchStrategy: property["x-kubernetes-patch-strategy"] as FieldRecord["patchStrategy"],
        patchMergeKey: property["x-kubernetes-patch-merge-key"],
        in: [release, release],
      };
    }
  };

  const resources = resourcesOf(openApi);
  for (const [definition, schema] of Object.entries(openApi.definitions)) {
    const [kind] = schema["x-kubernetes-group-version-kind"] ?? [];
    const key = kind && `${apiVersionOf(kind)} ${kind.kind}`;
    const resource = key && resources.get(key);
    if (!resource || (only && !only.includes(key))) continue;
    const record = packageOf(locate(definition).folder);
    record.apiVersion = apiVersionOf(kind);
    record.kinds[kind.kind] = { ...resource, in: [release, release] };
    addType(definition);
    if (openApi.definitions[`${definition}List`]) addType(`${definition}List`);
  }
  if (!only) addType(status);
  return snapshot;
}
