/** OpenAPI v3, with as much as kubectl reads: that the server validates fields, and how each kind is patched. */
import { type Field, inRange, type Shape } from "@kubewright/core-utils";
import { type Resource, versionOf } from "../resources/resource.js";
import type { Server } from "../server.js";
import { patchTypesOf } from "./writes.js";

const pathOf = (apiVersion: string): string => `${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}`;

export async function openApiDocument(server: Server, steps: readonly string[]): Promise<object | undefined> {
  const wanted = steps.join("/");
  const resources = await server.resources.where((apiVersion) => wanted === "" || pathOf(apiVersion) === wanted);
  if (wanted === "") {
    const paths = resources.map(({ kind }) => pathOf(kind.apiVersion));
    return { paths: Object.fromEntries(paths.map((path) => [path, { serverRelativeURL: `/openapi/v3/${path}` }])) };
  }
  if (resources.length === 0) return undefined;
  const schemas = new Schemas(server.release);
  const paths = Object.fromEntries(resources.map((resource) => pathItem(resource, schemas)));
  const info = { title: "Kubernetes", version: `v1.${server.release}.0` };
  return { openapi: "3.0.0", info, paths, components: { schemas: Object.fromEntries(schemas.byName) } };
}

function pathItem(resource: Resource, schemas: Schemas): [string, object] {
  const { apiVersion, kind, plural, namespaced, shape } = resource.kind;
  const type = { group: resource.group, version: versionOf(apiVersion), kind };
  const schema = schemas.of(shape);
  schemas.annotate(shape, { "x-kubernetes-group-version-kind": [type] });
  const patch = {
    "x-kubernetes-action": "patch",
    "x-kubernetes-group-version-kind": type,
    parameters: ["dryRun", "fieldManager", "fieldValidation"].map((name) => ({
      name,
      in: "query",
      schema: { type: "string" },
    })),
    requestBody: { content: Object.fromEntries(patchTypesOf(resource).map((media) => [media, {}])) },
    responses: { 200: { description: "OK", content: { "application/json": { schema } } } },
  };
  return [`/${pathOf(apiVersion)}${namespaced ? "/namespaces/{namespace}" : ""}/${plural}/{name}`, { patch }];
}

const SCALARS: Readonly<Record<string, object>> = {
  string: { type: "string" },
  boolean: { type: "boolean" },
  int32: { type: "integer", format: "int32" },
  int64: { type: "integer", format: "int64" },
  number: { type: "number" },
  bytes: { type: "string", format: "byte" },
  time: { type: "string", format: "date-time" },
  microTime: { type: "string", format: "date-time" },
  quantity: { oneOf: [{ type: "string" }, { type: "number" }] },
  intOrString: { format: "int-or-string", oneOf: [{ type: "integer" }, { type: "string" }] },
};

class Schemas {
  readonly byName = new Map<string, object>();
  readonly #names = new Map<Shape, string>();
  readonly #release: number;

  constructor(release: number) {
    this.#release = release;
  }

  of(shape: Shape): object {
    if (shape.type === "list") return { type: "array", items: this.of(shape.items) };
    if (shape.type === "map") return { type: "object", additionalProperties: this.of(shape.values) };
    if (shape.type !== "struct") return SCALARS[shape.type] ?? { "x-kubernetes-preserve-unknown-fields": true };
    if (!this.#names.has(shape)) {
      const name = this.byName.has(shape.name) ? `${shape.name}${this.byName.size}` : shape.name;
      const schema = { type: "object" };
      this.#names.set(shape, name);
      this.byName.set(name, schema);
      const fields = [...shape.fields()].filter(([, field]) => inRange(this.#release, field));
      Object.assign(schema, {
        properties: Object.fromEntries(fields.map(([key, field]) => [key, this.#property(field)])),
      });
    }
    return { $ref: `#/components/schemas/${this.#names.get(shape)}` };
  }

  annotate(shape: Shape, extensions: object): void {
    Object.assign(this.byName.get(this.#names.get(shape) ?? "") ?? {}, extensions);
  }

  #property({ shape, patchStrategy, patchMergeKey }: Field): object {
    const schema = this.of(shape);
    return {
      ...(shape.type === "struct" ? { allOf: [schema] } : schema),
      "x-kubernetes-patch-strategy": patchStrategy,
      "x-kubernetes-patch-merge-key": patchMergeKey,
    };
  }
}
