import { PodTemplateSpecSchema } from "@kubewright/core-v1";
import { ConditionSchema } from "@kubewright/meta-v1";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { isLive, options, ourVerdict, useServer } from "../live.js";
import { SAMPLES, withSpec } from "./samples.js";

const seed = Number(process.env.SEED ?? 16);
const FIELDS_PER_KIND = 25;

/** A schema, a value that it takes, and values of which most are right. */
const leaves = Object.values(SAMPLES).map(([schema, good, bad]) => ({
  schema,
  good: good[0],
  values: fc.constantFrom(...good, ...good, ...bad, null),
}));

const WRAPPERS = [
  (inner) => ({ ...inner, schema: inner.schema.nullable() }),
  (inner) => ({ ...inner, schema: inner.schema.default(inner.good) }),
  ({ schema, good, values }) => ({
    schema: z.array(schema).max(2),
    good: [good],
    values: fc.array(values, { maxLength: 3 }),
  }),
  ({ schema, good, values }) => ({
    schema: z.record(z.string(), schema).meta({ maxProperties: 9 }),
    good: { a: good },
    values: fc.dictionary(fc.constantFrom("a", "b"), values),
  }),
  ({ schema, good, values }) => ({
    schema: z.object({ one: schema, two: schema.optional() }).meta({ "x-kubernetes-validations": [{ rule: "true" }] }),
    good: { one: good },
    values: fc.record({ one: values, two: values }, { requiredKeys: [] }),
  }),
];

const wrapped = fc
  .tuple(fc.constantFrom(...leaves), fc.shuffledSubarray(WRAPPERS, { minLength: 1, maxLength: 3 }))
  .map(([leaf, wrappers]) => wrappers.reduce((inner, wrap) => wrap(inner), leaf));

const fieldSets = [leaves, fc.sample(wrapped, { seed, numRuns: FIELDS_PER_KIND })];

describe.runIf(isLive)("a real server", () => {
  const { install, dryRun, send } = useServer();

  it.each(fieldSets.map((fields, index) => ({ fields, index })))(
    "takes definition %#, and gives the kind's verdicts and defaults",
    async ({ fields, index }) => {
      const spec = z.object(Object.fromEntries(fields.map(({ schema }, n) => [`f${n}`, schema.optional()])));
      const kind = withSpec(spec, { names: { kind: `Sample${index}`, plural: `sample${index}s` } });
      const { path } = await install(kind.definition);
      const seen = { valid: 0, invalid: 0 };
      for (const [n, { values }] of fields.entries()) {
        for (const value of fc.sample(values, { seed: seed + n, numRuns: 6 })) {
          const object = {
            apiVersion: kind.apiVersion,
            kind: kind.kind,
            metadata: { name: "a" },
            spec: { [`f${n}`]: value },
          };
          const { verdict, body } = await dryRun(path, object);
          const { valid, issues } = kind.validate(object, options);
          expect(ourVerdict(issues, verdict), JSON.stringify(object.spec)).toEqual(verdict);
          if (valid) expect(kind.withDefaults(object, options).spec).toEqual(body.spec);
          seen[valid ? "valid" : "invalid"]++;
        }
      }
      expect(Math.min(seen.valid, seen.invalid)).toBeGreaterThan(fields.length / 2);
    },
  );

  it("serves the subresources, columns, selectors and list keys", async () => {
    const Site = withSpec(z.object({ size: z.int32(), zone: z.string(), template: PodTemplateSpecSchema }), {
      status: z.object({ size: z.int32(), conditions: z.array(ConditionSchema) }).partial(),
      scale: { specReplicasPath: ".spec.size", statusReplicasPath: ".status.size" },
      printerColumns: [{ name: "Zone", type: "string", jsonPath: ".spec.zone" }],
      selectableFields: [".spec.zone"],
    });
    const { path } = await install(Site.definition);
    const apply = (manager, to, body) =>
      send("PATCH", `${path}/a${to}?fieldManager=${manager}`, body, { "content-type": "application/apply-patch+yaml" });
    const withContainer = (name) => ({
      metadata: { name: "a" },
      spec: { template: { spec: { containers: [{ name, image: name }] } } },
    });
    const { metadata, spec } = withContainer("web");
    await apply("one", "", Site.create({ metadata, spec: { ...spec, size: 2, zone: "north" } }));
    await apply("two", "", Site.patch(withContainer("proxy")));
    for (const type of ["Ready", "Synced"]) {
      const conditions = [{ type, status: "True", reason: "Up", lastTransitionTime: "2030-01-31T12:00:00Z" }];
      await apply(type, "/status", Site.patch({ metadata, status: { conditions } }));
    }

    expect(await send("GET", `${path}/a`)).toMatchObject({
      spec: { template: { spec: { containers: [{ name: "web" }, { name: "proxy" }] } } },
      status: { conditions: [{ type: "Ready" }, { type: "Synced" }] },
    });
    expect(await send("GET", `${path}/a/scale`)).toMatchObject({ spec: { replicas: 2 } });
    const accept = "application/json;as=Table;g=meta.k8s.io;v=v1";
    expect(await send("GET", `${path}?fieldSelector=spec.zone=north`, undefined, { accept })).toMatchObject({
      rows: [{ cells: ["a", "north"] }],
    });
  });
});
