import fc from "fast-check";
import { expect, it } from "vitest";
import { parseManifests, toJson, toYaml } from "../src/index.js";
import { value } from "./arbitraries.js";

it.each([toYaml, toJson])("%o then reading is the identity", { timeout: 120_000 }, (write) => {
  const property = fc.property(value, (v) => {
    expect(parseManifests(write({ v })).map((entry) => entry.object ?? entry.error)).toEqual([{ v }]);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it("puts apiVersion, kind and metadata first, and leaves out what is undefined", () => {
  const object = { data: { 1: "a\nb\n" }, metadata: { name: "x", uid: undefined }, kind: "K", apiVersion: "v1" };
  expect(toYaml([object, { list: [{ a: 1, b: [] }] }])).toBe(
    'apiVersion: v1\nkind: K\nmetadata:\n  name: x\ndata:\n  "1": |\n    a\n    b\n---\nlist:\n  - a: 1\n    b: []\n',
  );
  expect(toJson([object], { indent: 0 })).toBe(
    '{"apiVersion":"v1","kind":"List","items":[{"apiVersion":"v1","kind":"K","metadata":{"name":"x"},"data":{"1":"a\\nb\\n"}}]}\n',
  );
});

it.each(["y", "off", "1:30", "2026-01-02", "2026-01-02T03:04:05Z", "0o17", "1e400", "1_0", "=", "<<", "~"])(
  "quotes %s",
  (v) => {
    expect(toYaml({ v })).toBe(`v: "${v}"\n`);
  },
);

it("writes a very long key", () => {
  const object = { ["k".repeat(2000)]: { a: 1 } };
  expect(parseManifests(toYaml(object))[0]?.object).toEqual(object);
});

it("names what cannot be written", () => {
  const cyclic = { spec: [] as unknown[] };
  cyclic.spec.push(cyclic);
  expect(() => toYaml(cyclic)).toThrow("spec.0: it contains itself");
  expect(() => toJson({ a: Number.NaN })).toThrow("a: JSON has no infinity and no NaN");
  expect(() => toYaml({ a: new Map() })).toThrow("a: it is not a plain object");
});
