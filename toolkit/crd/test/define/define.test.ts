import * as apps from "@kubewright/apps-v1";
import * as batch from "@kubewright/batch-v1";
import * as core from "@kubewright/core-v1";
import * as meta from "@kubewright/meta-v1";
import { typeErrors } from "@kubewright/testing/type-errors";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import * as mini from "zod/mini";
import { SAMPLES, withSpec } from "./samples.js";

const rootOf = (kind) => kind.definition.spec.versions[0].schema.openAPIV3Schema;
const nodeOf = (schema) => rootOf(withSpec(z.object({ field: schema }))).properties.spec.properties.field;
const rule = (rule) => ({ "x-kubernetes-validations": [{ rule }] });

describe("the definition", () => {
  it("holds all that the options say", () => {
    const printerColumns = [{ name: "Size", type: "integer", jsonPath: ".spec.size" }];
    const scale = { specReplicasPath: ".spec.size", statusReplicasPath: ".status.size" };
    const names = { kind: "Pool", plural: "pools", shortNames: ["pl"] };
    const size = z.number().min(1).describe("How many.").default(2).meta(rule("self != 3.0"));
    const Pool = withSpec(z.object({ size, zone: z.string() }), {
      names,
      scope: "Cluster",
      description: "A pool.",
      status: z.object({}),
      validations: [{ rule: "self.metadata.name != 'no'" }],
      printerColumns,
      selectableFields: [".spec.zone"],
      scale,
      metadata: { labels: { a: "b" } },
    });
    const properties = {
      size: { type: "number", minimum: 1, description: "How many.", default: 2, ...rule("self != 3.0") },
      zone: { type: "string" },
    };
    const openAPIV3Schema = {
      type: "object",
      description: "A pool.",
      required: ["spec"],
      properties: { spec: { type: "object", required: ["zone"], properties }, status: { type: "object" } },
      ...rule("self.metadata.name != 'no'"),
    };
    const version = { name: "v1", served: true, storage: true, additionalPrinterColumns: printerColumns };
    const rest = { selectableFields: [{ jsonPath: ".spec.zone" }], subresources: { status: {}, scale } };
    expect(Pool.definition).toStrictEqual({
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "pools.example.com", labels: { a: "b" } },
      spec: {
        group: "example.com",
        names,
        scope: "Cluster",
        versions: [{ ...version, ...rest, schema: { openAPIV3Schema } }],
      },
    });
    expect(Pool).toMatchObject({ apiVersion: "example.com/v1", namespaced: false, subresources: ["scale", "status"] });
    expect(Pool.withDefaults({ metadata: { name: "a" }, spec: { zone: "x" } }).spec.size).toBe(2);
    expect(Pool.validate({ metadata: { name: "no" }, spec: { zone: "x", size: 3 } }).issues).toMatchObject([
      { code: "object/cel" },
      { code: "object/cel" },
    ]);
  });

  it("adds up the rules of a schema and its wrappers", () => {
    const node = nodeOf(z.string().meta(rule("self != 'a'")).optional().meta(rule("self != 'b'")));
    expect(node["x-kubernetes-validations"]).toEqual([{ rule: "self != 'a'" }, { rule: "self != 'b'" }]);
  });

  it("reads zod/mini", () => {
    const schema = mini.string().check(mini.maxLength(3), mini.describe("Short."));
    expect(nodeOf(schema)).toEqual({ type: "string", maxLength: 3, description: "Short." });
  });

  it.each(Object.entries(SAMPLES))("takes what zod takes: %s", (_, [field, good, bad]) => {
    const kind = withSpec(z.object({ field }));
    const values = [...good, ...bad];
    const expected = values.map((value) => good.includes(value));
    expect(values.map((value) => field.safeParse(value).success)).toEqual(expected);
    expect(values.map((field) => kind.validate({ metadata: { name: "a" }, spec: { field } }).valid)).toEqual(expected);
  });
});

describe("a built-in schema", () => {
  const { ContainerSchema, ContainerPatchSchema, ContainerPortSchema } = core;
  const keys = { "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["containerPort", "protocol"] };

  it.each([
    ["whole", ContainerSchema],
    ["picked", ContainerSchema.pick({ ports: true })],
    ["extended", ContainerSchema.extend({ tier: z.string() })],
    ["partial and optional", ContainerSchema.partial().optional()],
    ["required", ContainerSchema.required()],
    ["as a patch", ContainerPatchSchema],
    ["by one field", z.object({ ports: ContainerSchema.shape.ports.unwrap().max(3).describe("Few.") })],
    ["in a list that names them", z.object({ ports: z.array(ContainerPortSchema).meta(keys) })],
  ])("keeps its list keys when %s", (_, schema) => {
    expect(nodeOf(schema).properties.ports).toMatchObject({
      ...keys,
      items: { required: ["containerPort"], properties: { protocol: { default: "TCP" } } },
    });
  });

  it("does not lend them to a field that replaces its own", () => {
    const { ports } = nodeOf(ContainerSchema.extend({ ports: z.array(z.string()) })).properties;
    expect(ports).toEqual({ type: "array", items: { type: "string" } });
  });

  it("keeps sets and atomic values, and keys conditions by type unless told otherwise", () => {
    expect(nodeOf(meta.ObjectMetaSchema).properties.finalizers["x-kubernetes-list-type"]).toBe("set");
    expect(nodeOf(meta.LabelSelectorSchema)["x-kubernetes-map-type"]).toBe("atomic");
    expect(nodeOf(core.PodSpecSchema.shape.nodeSelector)["x-kubernetes-map-type"]).toBe("atomic");
    const conditions = z.array(meta.ConditionSchema);
    expect(nodeOf(conditions)["x-kubernetes-list-map-keys"]).toEqual(["type"]);
    expect(nodeOf(conditions.meta({ "x-kubernetes-list-type": "atomic" }))).not.toHaveProperty(
      "x-kubernetes-list-map-keys",
    );
  });

  it("embeds, whichever it is", () => {
    const schemas = Object.entries({ ...meta, ...core, ...apps, ...batch }).filter(([name]) =>
      /(?<!Patch|List)Schema$/.test(name),
    );
    expect(schemas.length).toBeGreaterThan(200);
    for (const [name, schema] of schemas) expect(nodeOf(schema).type, name).toBe("object");
  });
});

describe("an error names the place of", () => {
  const tree = z.object({
    get children() {
      return z.array(tree);
    },
  });
  const endless = () => z.object({ next: z.lazy(endless) });
  let count = 0;

  it.each([
    ["a refinement", z.string().refine(Boolean)],
    ["a refinement", z.object({}).superRefine(() => {})],
    ["a refinement", core.ProbeSchema.refine(Boolean)],
    ["a refinement", core.ResourceRequirementsSchema.shape.limits.unwrap().valueType.refine(Boolean)],
    ["a refinement", z.string().optional().refine(Boolean)],
    ["a transform", z.string().transform(Number)],
    ["a transform", z.preprocess(String, z.string())],
    ["changes the value", z.string().trim()],
    ["a coercion", z.coerce.number()],
    [".catch()", z.string().catch("a")],
    ["a custom check", z.custom()],
    ["contains itself", tree],
    ["contains itself", endless()],
    ["contains itself", z.json()],
    ["a lookahead", z.string().regex(/^(?!-)/)],
    ["a lookahead", z.iso.duration()],
    ["a backreference", z.string().regex(/(a)\1/)],
    ['the flags "i"', z.string().regex(/a/i)],
    // biome-ignore lint/complexity/noUselessEscapeInRegex: without the flag u, this is the mistake
    ["\\p{L}", z.string().regex(/\p{L}/)],
    ["\\S inside [ ]", z.string().regex(/[^\S\n]/)],
    ["Go cannot read", z.string().regex(/a{1001}/)],
    ["format jwt", z.jwt()],
    ["format url", z.httpUrl()],
    ["format even", z.stringFormat("even", (text) => text.length % 2 === 0)],
    ["a union", z.union([z.string(), z.boolean()])],
    ["a union", z.union([z.string(), z.number()])],
    ["a union", z.union([z.email(), z.int()])],
    ["a union", z.discriminatedUnion("a", [z.object({ a: z.literal(1) }), z.object({ a: z.literal(2) })])],
    ["several types", z.literal(["a", true])],
    ["a Date", z.date()],
    ["a bigint", z.int64()],
    ["a tuple", z.tuple([z.string()])],
    ["a Set", z.set(z.string())],
    ["an intersection", z.object({}).and(z.object({}))],
    ["the type undefined", z.undefined()],
    [".catchall()", z.object({ a: z.string() }).catchall(z.int())],
    ["the keys of a record", z.record(z.string().max(3), z.string())],
    [".multipleOf()", z.number().multipleOf(0.5)],
    ["computed anew", z.int().default(() => count++)],
    ["null for a default", z.string().nullable().default(null)],
    ["the rules of a built-in type", core.Container.schema],
    ["the rules of a built-in type", core.Pod.schema.pick({ spec: true })],
    ["mesage", z.string().meta({ "x-kubernetes-validations": [{ rule: "true", mesage: "a" }] })],
    ["x-kubernetes-validation", z.string().meta({ "x-kubernetes-validation": [] })],
    ["expected array", z.string().meta({ "x-kubernetes-validations": "self != ''" })],
    ["absent", z.object({}).meta(rule("self.absent"))],
    ["cost", z.array(z.string()).meta(rule("self.all(a, self.all(b, a.contains(b)))"))],
  ])("%s (%#)", (words, field) => {
    const define = () => withSpec(z.object({ list: z.array(z.record(z.string(), z.object({ field }))) }));
    expect(define).toThrow(/^spec\.list\[0\]\.\*\.field\b/);
    expect(define).toThrow(
      expect.objectContaining({ name: "DefinitionError", message: expect.stringContaining(words) }),
    );
  });

  it("a default that its own schema refuses", () => {
    expect(() => nodeOf(z.int().min(1).default(0))).toThrow(/^spec\.field\.default .*minimum; found 0/);
  });

  it.each([
    ["group", { group: "example" }],
    ["version", { version: "V1" }],
    ["names.plural", { names: { kind: "Site", plural: "Sites" } }],
    ["printerColumns[0].type", { printerColumns: [{ name: "A", type: "text", jsonPath: ".spec" }] }],
    ["scale.specReplicasPath", { scale: { specReplicasPath: ".size", statusReplicasPath: ".status.size" } }],
    ["validations[0].rule", { validations: [{ rule: "self." }] }],
    ["status", { status: { ready: z.boolean() } }],
    ["printColumns", { printColumns: [] }],
  ])("the option %s", (place, options) => {
    expect(() => withSpec(z.object({}), options)).toThrow(new RegExp(`^${place.replace(/[[\]]/g, "\\$&")} `));
  });
});

it("gives the types that types/site.ts expects", () => {
  expect(typeErrors(new URL("types", import.meta.url))).toBe("");
});
