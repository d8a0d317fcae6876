import { describe, expect, it } from "vitest";
import { checkExpressions } from "../src/expressions/index.js";
import type { Schema } from "../src/schema.js";
import { anyJson, definition, integer, keyed, list, map, object, rules, text } from "./definitions.js";
import { expressions, sample, sampleSchema } from "./expressions.js";
import { DEFINITIONS, errorsOf, isLive, options, ourVerdict, useServer } from "./live.js";

describe.runIf(isLive)("CEL, compared with the API server", () => {
  const server = useServer();
  const withRules = (kind: string, all: string[]) =>
    definition(
      kind,
      object({ spec: { ...sampleSchema, ...rules(...all.map((rule, at) => ({ rule, message: `#${at}#` }))) } }),
    );
  const refusedAmong = (causes: readonly { field: string }[]) =>
    expressions.filter((_, index) => causes.some(({ field }) => field.endsWith(`validations[${index}].rule`)));

  it("compiles the same expressions", async () => {
    const crd = withRules("Compiled", expressions);
    const { causes, verdict } = await server.dryRun(DEFINITIONS, crd);
    const issues = await checkExpressions(crd, options);
    expect(refusedAmong(causes).length).toBeGreaterThan(50);
    expect(refusedAmong(issues)).toEqual(refusedAmong(causes));
    expect(ourVerdict(issues)).toEqual(verdict);
  });

  it("gives each expression the same outcome", async () => {
    const refused = refusedAmong((await server.dryRun(DEFINITIONS, withRules("Compiled", expressions))).causes);
    const compiled = expressions.filter((expression) => !refused.includes(expression));
    const { kind, path } = await server.install(withRules("Evaluated", compiled));
    const resource = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name: "a" }, spec: sample };
    const { causes } = await server.dryRun(path, resource);
    const { issues } = kind.validate(resource, options);

    const theirs = compiled.map((rule, index) => {
      const cause = causes.find(({ message }) => message.includes(`#${index}#`));
      return `${rule} → ${cause ? (cause.message.includes("rule: #") ? "error" : false) : true}`;
    });
    const ours = compiled.map((rule, index) => {
      if (issues.some(({ message }) => message.startsWith(`the rule "${rule}"`))) return `${rule} → error`;
      return `${rule} → ${!issues.some(({ message }) => message === `#${index}#`)}`;
    });
    expect(ours).toEqual(theirs);
    expect(errorsOf(issues)).toEqual(issues);
  });

  const [a, b] = [{ namespace: "a" }, { namespace: "b" }];
  const pod = { apiVersion: "v1", kind: "Pod" };

  it.each<[string, Schema, unknown[]]>([
    [
      "Open",
      object({ known: integer }, anyJson),
      [{}, { known: 1 }, { x: 1 }, { x: 2 }, { y: 1 }, { x: a }, { x: pod }],
    ],
    ["Free", object({ json: anyJson }), [{ json: { x: 1 } }, { json: { y: 1 } }, { json: { x: null } }]],
    ["Nullable", object({ x: { ...integer, nullable: true }, y: integer }), [{}, { x: null }, { x: 1 }, { y: 1 }]],
    ["Sparse", map({ ...integer, nullable: true }, { maxProperties: 2 }), [{ x: null }, { y: null }, { x: 1 }]],
    [
      "Whole",
      object({}, { ...anyJson, "x-kubernetes-embedded-resource": true }),
      [pod, { ...pod, spec: 1 }, { ...pod, metadata: a }, { ...pod, metadata: { name: "a" } }],
    ],
    ["Escaped", keyed("namespace", {}, { maxItems: 2 }), [[], [a], [b], [a, b], [b, a]]],
  ])("compares and joins each pair of values of the kind %s as the server does", async (name, schema, values) => {
    const joins = schema.type === "array" ? [1, 2, 3].map((size) => `size(self[0] + self[1]) == ${size}`) : [];
    const all = ["self[0] == self[1]", ...joins].map((rule) => ({ rule, message: rule }));
    const { kind, path } = await server.install(
      definition(name, object({ pair: list(schema, { maxItems: 2, ...rules(...all) }) })),
    );
    const broken = (faults: readonly { message: string }[]) =>
      all.filter(({ rule }) => faults.some(({ message }) => message.includes(rule)));
    for (const pair of values.flatMap((left) => values.map((right) => [left, right]))) {
      const resource = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name: "a" }, pair };
      const { causes, verdict } = await server.dryRun(path, resource);
      const { issues } = kind.validate(resource, options);
      expect([ourVerdict(issues), broken(issues)], JSON.stringify(pair)).toEqual([verdict, broken(causes)]);
    }
  });

  it("compiles, weighs and runs the rules on an object's name", async () => {
    const naming = (rule: string, more?: Schema) =>
      definition("Named", object({ metadata: object({ name: { ...text, maxLength: 9, ...rules(rule) } }) }, more));
    const verdicts = [];
    // A rule on the whole object costs the name its bound.
    for (const crd of [
      naming("nothing"),
      naming("self.contains(self)"),
      naming("self.contains(self)", rules("true")),
    ]) {
      const { verdict } = await server.dryRun(DEFINITIONS, crd);
      expect(ourVerdict(await checkExpressions(crd, options))).toEqual(verdict);
      verdicts.push(verdict[0] === "valid");
    }
    const { kind, path } = await server.install(naming("self.startsWith('a')"));
    for (const name of ["ab", "ba"]) {
      const resource = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name } };
      const { verdict } = await server.dryRun(path, resource);
      expect(ourVerdict(kind.validate(resource, options).issues)).toEqual(verdict);
      verdicts.push(verdict[0] === "valid");
    }
    expect(verdicts).toEqual([false, true, false, true, false]);
  });

  it("stops a rule that costs too much to run, and only that", async () => {
    const ints = list(integer, { maxItems: 1000, ...rules("self.all(a, self.all(b, a + b >= 0))") });
    const { kind, path } = await server.install(definition("Costly", object({ ints })));
    for (const [length, isValid] of [
      [370, true],
      [420, false],
      [1000, false],
    ] as const) {
      const resource = {
        apiVersion: kind.apiVersion,
        kind: kind.kind,
        metadata: { name: "a" },
        ints: Array(length).fill(1),
      };
      const { verdict } = await server.dryRun(path, resource);
      expect(verdict[0] === "valid").toBe(isValid);
      expect(ourVerdict(kind.validate(resource, options).issues)).toEqual(verdict);
    }
  });

  const costly = [
    "self.words.all(a, self.words.exists_one(b, a == b))",
    "self.words.all(w, w.matches('^[a-z]+$'))",
    "self.words.all(w, w in self.words)",
    "self.words.all(w, w.startsWith('a') || w.contains('b'))",
    "self.words.exists(w, w == 'a')",
    "self.words.map(w, w.lowerAscii()).size() > 0",
    "self.words.filter(w, w != '').all(w, w.size() > 0)",
    "self.words.isSorted()",
    "sets.contains(self.words, self.words)",
    "self.words[0].split(',').all(part, part.size() > 0)",
    "self.words[0].contains(self.words[1])",
    "self.words[0] + self.words[1] == self.words[2]",
    "self.labels.all(k, k.matches('^a') && self.labels[k].matches('^b'))",
    "self.labels.all(k, self.labels.all(l, k == l))",
    "self.items.all(i, self.items.exists_one(j, i.name == j.name))",
    "self.items.all(i, !has(i.name) ? true : isURL(i.name) && url(i.name).getHost() != '')",
    "self.items.all(i, i.?name.orValue('') != 'a')",
    "self.items.all(i, isIP(i.name) || isQuantity(i.name))",
  ];
  const bounds = [undefined, 10, 300, 20_000];

  it("finds the same rules too costly, whatever the bounds", async () => {
    for (const most of bounds) {
      for (const maxLength of bounds) {
        const word = { ...text, maxLength };
        const fields = {
          words: list(word, { maxItems: most }),
          labels: map(word, { maxProperties: most }),
          items: list(object({ name: word }), { maxItems: most }),
        };
        const crd = definition("Weighed", object({ many: list(object(fields, rules(...costly)), { maxItems: 7 }) }));
        const { verdict } = await server.dryRun(DEFINITIONS, crd);
        expect(ourVerdict(await checkExpressions(crd, options)), `${most} of ${maxLength}`).toEqual(verdict);
      }
    }
  });
});
