import { compileSource } from "@kubewright/cel/shared/compiler";
import { type AnyKind, UNKNOWN } from "@kubewright/core-utils";
import { causes, warnings } from "@kubewright/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { customKind, customKinds, defineCustomKind } from "../src/index.js";
import type { Schema } from "../src/schema.js";
import { anyJson, definition, integer, keyed, list, map, object, rules, text } from "./definitions.js";
import { expressions, sample, sampleSchema } from "./expressions.js";

const metadata = { name: "a" };
const kindWith = (spec: Schema) => customKind(definition("Thing", object({ spec })));
const messages = (kind: AnyKind, spec: unknown, options = {}) =>
  kind.validate({ metadata, spec }, options).issues.map(({ message }) => message);

const Pool = await kindWith(
  object(
    {
      min: { ...integer, default: 1 },
      max: { ...integer, maximum: 10 },
      zone: { ...text, nullable: true },
      note: text,
      source: object({ url: text, path: text }, { oneOf: [{ required: ["url"] }, { required: ["path"] }] }),
      ports: keyed(
        "name",
        { port: integer },
        { minItems: 2, maxItems: 5, ...rules("self.exists(p, p.name == 'web')") },
      ),
      args: list(text, { minItems: 2 }),
    },
    {
      required: ["max"],
      ...rules({ rule: "self.min <= self.max", messageExpression: "'%d is too many'.format([self.min])" }),
    },
  ),
);

describe("a custom kind", () => {
  it("creates wire JSON, keeps a null that is a value, and leaves its input alone", () => {
    const input = Object.freeze({ metadata, spec: Object.freeze({ max: 2, zone: null, note: null }) });
    expect(Pool.create(input)).toEqual({
      apiVersion: "example.com/v1",
      kind: "Thing",
      metadata,
      spec: { max: 2, zone: null },
    });
    expect(Pool.withDefaults(input).spec).toEqual({ min: 1, max: 2, zone: null });
    expect(() => Pool.create({ metadata, spec: { max: 11 } })).toThrow("spec.max: must be at most 10; found 11");
    expect(Pool.schema.safeParse({ metadata, spec: {} }).error?.issues).toMatchObject([{ path: ["spec", "max"] }]);
  });

  it("says what is wrong and what would be right", () => {
    expect(messages(Pool, { max: 2, Note: "" })).toEqual(['ThingSpec has no field "Note"; did you mean "note"?']);
    expect(messages(Pool, { max: 2, note: 1 })).toEqual(["must be a string, not a number: put it in quotes"]);
    expect(messages(Pool, { max: 2, min: 3 })).toEqual(["3 is too many"]);
    expect(Pool.validate({ metadata, spec: { max: 2, source: { url: "", path: "" } } }).issues).toMatchObject([
      {
        path: ["spec", "source"],
        message: "spec.source must fit exactly one alternative of oneOf (url, or path), but fits 2",
      },
    ]);
  });

  it("checks in a patch what is given, and asks for nothing that the live object may have", () => {
    const patch = (spec: object) => causes(Pool.validate({ metadata, spec }, { partial: true }));
    expect(patch({ min: 5, source: {}, ports: [{ name: "api" }], note: null })).toEqual([]);
    expect(patch({ min: 5, max: 4 })).toEqual(["spec Invalid"]);
    expect(patch({ max: 11, args: [] })).toEqual(["spec.args Invalid", "spec.max Invalid"]);
    expect(patch({ ports: [{ port: 1 }] })).toEqual(["spec.ports[0].name Required"]);
  });

  it("suspends only the checks that need an unknown value", () => {
    const preview = (spec: object) => causes(Pool.validate({ metadata: { name: UNKNOWN }, spec }));
    expect(preview({ min: UNKNOWN, max: 0, source: { url: UNKNOWN }, args: [UNKNOWN, UNKNOWN] })).toEqual([]);
    expect(preview({ max: UNKNOWN, ports: [{ name: UNKNOWN }, { name: UNKNOWN }] })).toEqual([]);
    expect(preview({ note: UNKNOWN, max: 0 })).toEqual(["spec Invalid"]);
    expect(preview({ min: UNKNOWN, max: 11 })).toEqual(["spec.max Invalid"]);
  });

  it("keeps values out of messages when asked to", async () => {
    const fields = {
      a: { ...text, ...rules("int(self) > 0", { rule: "false", messageExpression: "self" }) },
      b: { ...text, format: "uuid", pattern: "^x" },
      c: { ...text, enum: ["hunter", "b"] },
    };
    const kind = await kindWith(object(fields));
    for (const key of Object.keys(fields)) {
      expect(String(messages(kind, { [key]: "hunter2" }))).toContain("hunter2");
      const hidden = messages(kind, { [key]: "hunter2" }, { hideValues: true });
      expect(hidden).not.toEqual([]);
      expect(String(hidden)).not.toContain("hunter2");
    }
  });

  it("keeps integers past 2^53 exact", async () => {
    const kind = await kindWith({ ...integer, ...rules("self % 2 == 1") });
    expect([2n ** 60n + 1n, 2n ** 60n, 2n ** 63n].map((spec) => causes(kind.validate({ metadata, spec })))).toEqual([
      [],
      ["spec Invalid"],
      ["spec TypeInvalid"],
    ]);
  });

  it("warns of a number outside its format", async () => {
    const result = (await kindWith({ ...integer, format: "int32" })).validate({ metadata, spec: 2 ** 31 });
    expect([result.valid, warnings(result)]).toEqual([true, ["spec"]]);
  });

  it("matches patterns in linear time", { timeout: 10_000 }, async () => {
    const kind = await kindWith(
      object({ a: { ...text, pattern: "^(a+)+$" }, b: { ...text, ...rules("self.matches('^(a+)+$')") } }),
    );
    const long = `${"a".repeat(50_000)}!`;
    expect(causes(kind.validate({ metadata, spec: { a: long, b: long } }))).toEqual([
      "spec.a Invalid",
      "spec.b Invalid",
    ]);
  });

  it("stops a rule that would run for ever", { timeout: 30_000 }, async () => {
    const kind = await kindWith(
      list(integer, rules("self.all(a, self.all(b, self.all(c, self.all(d, true)))) || true")),
    );
    expect(messages(kind, Array(1000).fill(0))).toEqual([
      expect.stringContaining("costs more to run than the server allows"),
    ]);
  });

  it("warns of each rule or pattern that it cannot apply", async () => {
    const schema = object({ spec: { ...text, pattern: "(?=a)", ...rules("self.isFromTheFuture()") } });
    const kind = await customKind(definition("Thing", schema));
    expect(kind.validate({ metadata, spec: "" }).valid).toBe(true);
    expect(messages(kind, "")).toEqual([
      expect.stringContaining("was not checked against the pattern (?=a)"),
      expect.stringContaining('the rule "self.isFromTheFuture()" was not checked: there is no function'),
    ]);
    const withoutCel = defineCustomKind({ ...kind, hasStatus: false, schema });
    expect(messages(withoutCel, "")[1]).toContain(
      'the rule "self.isFromTheFuture()" was not checked: the kind was defined',
    );
  });

  it("takes the patterns that Go takes and re2js does not", async () => {
    expect(messages(await kindWith({ ...text, pattern: "^(?P<a>x)(?P<a>y)$" }), "xz")).toEqual([
      expect.stringContaining("must match"),
    ]);
    const result = (await kindWith({ ...text, ...rules("self.matches(r'\\p{Letter}')") })).validate({
      metadata,
      spec: "a",
    });
    expect([result.valid, warnings(result)]).toEqual([true, ["spec"]]);
  });

  it("never fails on any JSON", async () => {
    const kind = await kindWith({ ...sampleSchema, ...rules(...expressions) });
    const changed = fc.tuple(fc.constantFrom(...Object.keys(sample)), fc.jsonValue({ maxDepth: 2 }));
    fc.assert(
      fc.property(changed, ([key, value]) => {
        const { issues } = kind.validate({ metadata, spec: { ...sample, [key]: value } });
        expect(issues.filter(({ reason, message }) => reason === "InternalError" || /Error:/.test(message))).toEqual(
          [],
        );
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it("refuses input that contains itself", async () => {
    const loop: Record<string, unknown> = {};
    loop.a = loop;
    expect(messages(await kindWith(map(anyJson)), loop)).toEqual([expect.stringContaining("contains itself")]);
  });
});

describe("functions that arrive with Kubernetes 1.35", () => {
  it.each([
    "[3, 1, 2].sort() == [1, 2, 3] && ['bb', 'a'].sortBy(s, s.size()) == ['a', 'bb']",
    "[1, 2, 1].distinct() == [1, 2] && [1, 2].reverse() == [2, 1] && [1, 2, 3].slice(1, 2) == [2]",
    "[[1], [2, 3]].flatten() == [1, 2, 3] && lists.range(3) == [0, 1, 2]",
  ])("%s", async (rule) => {
    const kind = await kindWith({ ...integer, ...rules(rule, `!(${rule})`) });
    expect(messages(kind, 1)).toEqual([expect.stringContaining('must satisfy the rule "!(')]);
    expect(compileSource(rule, { variables: new Map(), release: 34 }, [])).toMatchObject({
      why: expect.stringContaining("1.35"),
    });
  });
});

describe("reading a definition", () => {
  const crd = definition("Thing", object({}));
  const [first] = crd.spec.versions;
  const versions = [first, { ...first, name: "v2" }, { ...first, name: "v3", served: false }];
  const several = { ...crd, spec: { ...crd.spec, versions } };

  it("gives a kind for each served version", async () => {
    expect((await customKinds(several)).map(({ apiVersion }) => apiVersion)).toEqual([
      "example.com/v1",
      "example.com/v2",
    ]);
    expect((await customKind(several, "v2")).apiVersion).toBe("example.com/v2");
    await expect(customKind(several)).rejects.toThrow("does not serve exactly one version; it serves v1, v2");
    await expect(customKind(several, "v3")).rejects.toThrow('does not serve "v3"');
  });

  it("keeps every unknown field for an old definition that says so", async () => {
    const withSchema = definition("Thing", object({ spec: object({ a: integer }) }));
    const verdicts = [withSchema.spec.versions, [{ name: "v1", served: true }]].map(async (versions) => {
      const kind = await customKind({ ...crd, spec: { ...crd.spec, preserveUnknownFields: true, versions } });
      return causes(kind.validate({ metadata, other: 1, spec: { a: "", other: 1 } }));
    });
    expect(await Promise.all(verdicts)).toEqual([["spec.a TypeInvalid"], []]);
  });

  it("names what is malformed", async () => {
    await expect(customKinds("text")).rejects.toThrow("the CustomResourceDefinition must be an object");
    await expect(customKinds(definition("Thing", { required: "a" } as never))).rejects.toMatchObject({
      name: "DefinitionError",
      message: "spec.versions[0].schema.openAPIV3Schema.required must be a list",
    });
  });
});
