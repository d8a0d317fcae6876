import { formatPath, type Path, quote } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import type { ScalePaths } from "./rules/scale.js";
import { mapSchema, type Schema } from "./schema.js";

export interface DefinedVersion {
  readonly apiVersion: string;
  readonly kind: string;
  readonly served: boolean;
}

/** What a CustomResourceDefinition says about one version of its kind. */
export interface CustomVersion extends DefinedVersion {
  readonly plural: string;
  readonly namespaced: boolean;
  /** Set for a deprecated version: what to tell those who use it. */
  readonly deprecation?: string | undefined;
  readonly hasStatus: boolean;
  readonly scale?: ScalePaths | undefined;
  readonly schema: Schema;
}

const CRD_API_VERSION = "apiextensions.k8s.io/v1";

/** Thrown for input that is not a CustomResourceDefinition that a server could serve. */
export class DefinitionError extends Error {
  override readonly name = "DefinitionError";
  /** Keys into the definition. */
  readonly path: Path;

  constructor(path: Path, problem: string) {
    super(`${path.length > 0 ? formatPath(path) : "the CustomResourceDefinition"} ${problem}`);
    this.path = path;
  }
}

function object(value: unknown, path: Path): Fields {
  if (isObject(value)) return value;
  throw new DefinitionError(path, value === undefined ? "is required" : "must be an object");
}

function text(value: unknown, path: Path, pattern: RegExp, wanted: string): string {
  if (typeof value === "string" && pattern.test(value)) return value;
  throw new DefinitionError(path, value === undefined ? "is required" : `must be ${wanted}`);
}

const LABEL = /^[a-z][a-z\d-]*$/i;
const label = (value: unknown, path: Path) => text(value, path, LABEL, 'letters, digits and "-"');

/** Reads the versions of a CustomResourceDefinition. It checks only what the rest of this package relies on. */
export function readVersions(definition: unknown): CustomVersion[] {
  const { apiVersion, kind: ownKind, spec: given } = object(definition, []);
  if (ownKind !== "CustomResourceDefinition") throw new DefinitionError(["kind"], 'must be "CustomResourceDefinition"');
  if (apiVersion !== CRD_API_VERSION) throw new DefinitionError(["apiVersion"], `must be ${quote(CRD_API_VERSION)}`);
  const spec = object(given, ["spec"]);
  const names = object(spec.names, ["spec", "names"]);
  const group = text(
    spec.group,
    ["spec", "group"],
    /^[a-z\d][a-z\d-]*(?:\.[a-z\d][a-z\d-]*)+$/,
    "a DNS name with a dot",
  );
  const kind = label(names.kind, ["spec", "names", "kind"]);
  const plural = label(names.plural, ["spec", "names", "plural"]);
  const scope = text(spec.scope, ["spec", "scope"], /^(?:Namespaced|Cluster)$/, '"Namespaced" or "Cluster"');
  if (!Array.isArray(spec.versions) || spec.versions.length === 0) {
    throw new DefinitionError(["spec", "versions"], "must be a list of at least one version");
  }

  return spec.versions.map((item, index) => {
    const path = ["spec", "versions", index];
    const version = object(item, path);
    const name = `${group}/${label(version.name, [...path, "name"])}`;
    const { status, scale } = isObject(version.subresources) ? version.subresources : ({} as Fields);
    const warning = typeof version.deprecationWarning === "string" ? version.deprecationWarning : undefined;
    // A definition made before Kubernetes 1.22 may keep every unknown field, and need have no schema.
    const keepsAll = spec.preserveUnknownFields === true;
    const holder = object(version.schema ?? (keepsAll ? { openAPIV3Schema: {} } : undefined), [...path, "schema"]);
    const schema = readSchema(holder.openAPIV3Schema, [...path, "schema", "openAPIV3Schema"]);
    return {
      apiVersion: name,
      kind,
      plural,
      namespaced: scope === "Namespaced",
      served: version.served === true,
      deprecation: version.deprecated === true ? warning || `${name} ${kind} is deprecated` : undefined,
      hasStatus: isObject(status),
      scale: isObject(scale) ? readScale(scale, [...path, "subresources", "scale"]) : undefined,
      schema: keepsAll
        ? mapSchema(schema, (node) => ({ ...node, "x-kubernetes-preserve-unknown-fields": true }))
        : schema,
    };
  });
}

/** The versions that a CustomResourceDefinition names. Throws a `DefinitionError` when no kind could be made of it. */
export function definedVersions(definition: unknown): DefinedVersion[] {
  return readVersions(definition).map(({ apiVersion, kind, served }) => ({ apiVersion, kind, served }));
}

function readScale(scale: Fields, path: Path): ScalePaths {
  const read = (key: string) => text(scale[key], [...path, key], /^\./, "a path such as .spec.replicas");
  return {
    specReplicasPath: read("specReplicasPath"),
    statusReplicasPath: read("statusReplicasPath"),
    labelSelectorPath: scale.labelSelectorPath ? read("labelSelectorPath") : undefined,
  };
}

type Reader = (value: unknown, path: Path) => unknown;

function scalar(type: "string" | "boolean" | "number"): Reader {
  return (value, path) => {
    if (typeof value === type) return value;
    if (type === "number" && typeof value === "bigint") return Number(value);
    throw new DefinitionError(path, `must be a ${type}`);
  };
}

function listOf(read: Reader): Reader {
  return (value, path) => {
    if (!Array.isArray(value)) throw new DefinitionError(path, "must be a list");
    return value.map((item, index) => read(item, [...path, index]));
  };
}

/** Keeps the keys that have a reader, in the readers' order. A null is an absent key. */
function record(readers: Readonly<Record<string, Reader>>): Reader {
  const entries = Object.entries(readers);
  return (value, path) => {
    const fields = object(value ?? (typeof path.at(-1) === "number" ? {} : value), path);
    const copy: Fields = {};
    for (const [key, read] of entries)
      if ((fields[key] ?? null) !== null) copy[key] = read(fields[key], [...path, key]);
    return copy;
  };
}

const [string, boolean, number] = [scalar("string"), scalar("boolean"), scalar("number")];
const asItIs: Reader = (value) => value;

const readRule = record({
  rule: string,
  message: string,
  messageExpression: string,
  reason: string,
  fieldPath: string,
  optionalOldSelf: boolean,
});

const readKeywords = record({
  type: string,
  description: string,
  format: string,
  nullable: boolean,
  default: asItIs,
  enum: listOf(asItIs),
  minimum: number,
  maximum: number,
  exclusiveMinimum: boolean,
  exclusiveMaximum: boolean,
  multipleOf: number,
  minLength: number,
  maxLength: number,
  pattern: string,
  minItems: number,
  maxItems: number,
  minProperties: number,
  maxProperties: number,
  required: listOf(string),
  "x-kubernetes-embedded-resource": boolean,
  "x-kubernetes-int-or-string": boolean,
  "x-kubernetes-list-map-keys": listOf(string),
  "x-kubernetes-list-type": string,
  "x-kubernetes-map-type": string,
  "x-kubernetes-preserve-unknown-fields": boolean,
  "x-kubernetes-validations": listOf((rule, path) => ({ rule: "", ...(readRule(rule, path) as Fields) })),
  allOf: listOf(readSchema),
  anyOf: listOf(readSchema),
  oneOf: listOf(readSchema),
  not: readSchema,
  items: readSchema,
  additionalProperties: (value, path) => (typeof value === "boolean" ? value : readSchema(value, path)),
  properties: (value, path) =>
    Object.fromEntries(
      Object.entries(object(value, path)).map(([name, one]) => [name, readSchema(one ?? {}, [...path, name])]),
    ),
} satisfies Record<keyof Schema, Reader>);

const MAX_NESTING = 512;

/** A copy of a schema with the keywords that the server acts on, each known to have the right JSON type. */
export function readSchema(value: unknown, path: Path): Schema {
  if (path.length > MAX_NESTING)
    throw new DefinitionError(path.slice(0, 5), "is nested too deeply, or contains itself");
  return readKeywords(value, path) as Schema;
}
