import { Service, ServiceSchema } from "@kubewright/core-v1";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import {
  DaemonSetSchema,
  Deployment,
  DeploymentSchema,
  DeploymentSpecSchema,
  ReplicaSetSchema,
  StatefulSet,
} from "../src/generated/index.js";

const labels = { app: "web" };
const spec = {
  selector: { matchLabels: labels },
  template: { metadata: { labels }, spec: { containers: [{ name: "web", image: "nginx" }] } },
};
const web = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec } as const;
const negative = { ...web, spec: { ...spec, replicas: -1 } };
const faults = (schema: z.ZodType, value: unknown) =>
  schema.safeParse(value).error?.issues.map(({ path }) => path.join("."));

describe("a type's schema", () => {
  it("is a zod object, made of the schemas of its fields", () => {
    expect(DeploymentSchema).toBeInstanceOf(z.ZodObject);
    expect(DeploymentSchema.shape.spec).toBe(DeploymentSpecSchema);
    expect(faults(DeploymentSpecSchema.shape.replicas.unwrap().max(5), 6)).toEqual([""]);
  });

  it("answers before its first use as it does after", () => {
    expect("_zod" in DaemonSetSchema).toBe(true);
    expect(z.object({ set: ReplicaSetSchema }).safeParse({ set: {} }).success).toBe(false);
  });

  it("can be picked from, extended and made partial, and still reads null as absent", () => {
    const picked = DeploymentSpecSchema.pick({ replicas: true, paused: true }).extend({ note: z.string().nullable() });
    expect(picked.parse({ replicas: 2, paused: null, note: null })).toStrictEqual({ replicas: 2, note: null });
    expect(faults(picked, { replicas: 1.5, note: null })).toEqual(["replicas"]);
    expect(faults(picked, { note: "", selector: {} })).toEqual([""]);
    expect(DeploymentSpecSchema.partial().parse({ template: null })).toStrictEqual({});
  });
});

describe("a kind's schema", () => {
  it.each([
    ["itself", Deployment.schema],
    ["described", Deployment.schema.describe("the app")],
    ["refined", Deployment.schema.refine(() => true)],
  ])("has the verdict of validate: %s", (_, schema) => {
    expect(schema.parse({ metadata: web.metadata, spec, status: null })).toStrictEqual(web);
    expect(faults(schema, negative)).toEqual(["spec.replicas"]);
    expect(faults(schema, { ...web, spec: { ...spec, strategy: { type: "" } } })).toBeUndefined();
  });

  it("keeps its rules when derived from, for the fields that stay", async () => {
    const extended = Deployment.schema.extend({ note: z.string().refine(async () => true) });
    expect(await extended.parseAsync({ ...web, note: "a" })).toEqual({ ...web, note: "a" });
    expect((await extended.safeParseAsync({ ...negative, note: "a" })).error?.issues).toHaveLength(1);
    expect(faults(Deployment.schema.pick({ spec: true }), { spec })).toBeUndefined();
    expect(faults(Deployment.schema.pick({ spec: true }), { spec: negative.spec })).toEqual(["spec.replicas"]);
    expect(faults(Deployment.schema.partial(), {})).toBeUndefined();
    expect(faults(Deployment.schema.partial(), { metadata: { name: "Web" } })).toEqual(["metadata.name"]);
    expect(faults(Deployment.schema.extend({ spec: z.string() }), { ...web, spec: "mine" })).toBeUndefined();
    expect(faults(Deployment.schema.loose(), { ...negative, other: 1 })).toEqual(["spec.replicas"]);
  });

  it("is an option of a discriminated union", () => {
    const union = z.discriminatedUnion("kind", [Deployment.schema, StatefulSet.schema, ServiceSchema]);
    expect(union.parse(web)).toEqual(web);
    expect(faults(union, negative)).toEqual(["spec.replicas"]);
    expect(faults(union, { ...web, kind: "Pod" })).toEqual(["kind"]);
  });

  it("converts to JSON Schema, with integers as such", () => {
    const { properties } = z.toJSONSchema(z.object({ app: Deployment.schema, service: Service.schema }));
    const whole = { type: "integer" };
    expect(properties?.app).toMatchObject({
      required: ["apiVersion", "kind", "metadata", "spec"],
      properties: { metadata: { properties: { generation: whole } }, spec: { properties: { replicas: whole } } },
    });
  });

  it("keeps its rules when encoding, and when compiled", () => {
    const config = z.object({ app: Deployment.schema });
    expect(z.encode(config, { app: web })).toEqual({ app: web });
    expect(z.encode(DeploymentSchema, web)).toEqual(web);
    expect(z.safeEncode(config, { app: negative }).success).toBe(false);
    expect(faults(z.compile(config), { app: negative })).toEqual(["app.spec.replicas"]);
  });
});
