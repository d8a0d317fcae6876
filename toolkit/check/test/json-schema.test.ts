import { expect, it } from "vitest";
import { createChecker, definitionFromSchema } from "../src/index.js";

const closed = (properties: object, rest = {}) => ({
  type: "object",
  properties,
  additionalProperties: false,
  ...rest,
});
const text = { type: "string" };

async function statusOf(spec: object, value: unknown, others = {}): Promise<string> {
  const schema = {
    type: "object",
    properties: { spec },
    definitions: { tree: closed({ name: text, child: { $ref: "#/definitions/tree" } }) },
  };
  const checker = await createChecker({ definitions: [definitionFromSchema("example.com/v1", "Lamp", schema)] });
  return (
    await checker.check({ apiVersion: "example.com/v1", kind: "Lamp", metadata: { name: "a" }, spec: value, ...others })
  ).status;
}

it.each<[string, object, unknown, unknown]>([
  ["a closed object", closed({ a: text }), { a: "b" }, { b: "b" }],
  ["an open object", { type: "object", properties: { a: text } }, { b: 1 }, { a: 1 }],
  [
    "one that keeps unknown fields",
    closed({ a: text }, { "x-kubernetes-preserve-unknown-fields": true }),
    { b: 1 },
    { a: 1 },
  ],
  [
    "a field named properties",
    closed({ properties: text, additionalProperties: false }),
    { properties: "a" },
    { properties: 1 },
  ],
  [
    "alternatives that a converter closed",
    closed({ a: text, b: text }, { anyOf: [{ properties: { a: { enum: ["a"] } }, additionalProperties: false }] }),
    { a: "a", b: "b" },
    { a: "b" },
  ],
  ["an integer or a string", { oneOf: [{ type: "string" }, { type: "integer" }] }, "50%", true],
  ["a list of types", closed({ a: { type: ["string", "null"] } }), { a: null }, { a: 1 }],
  ["an exclusive bound", { type: "integer", exclusiveMinimum: 0 }, 1, 0],
  ["a constant", { type: "string", const: "on" }, "on", "off"],
  ["a reference to itself", { $ref: "#/definitions/tree" }, { child: { child: { name: "a" } } }, { name: 1 }],
  ["a CEL rule", { type: "integer", "x-kubernetes-validations": [{ rule: "self % 2 == 0" }] }, 2, 3],
])("reads %s", async (_, schema, good, bad) => {
  expect([await statusOf(schema, good), await statusOf(schema, bad)]).toEqual(["valid", "invalid"]);
});

it("closes the root, which converters leave open", async () => {
  expect(await statusOf(closed({}), {}, { sepc: {} })).toBe("invalid");
});

it("refuses a schema that refers to another", () => {
  expect(() => definitionFromSchema("example.com/v1", "Lamp", { $ref: "other.json" })).toThrow(
    'refers to "other.json"',
  );
});
