import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { CustomResourceDefinition } from "../src/generated/index.js";
import { object, withProperty, withRoot } from "./definition.js";

const root = "spec.validation.openAPIV3Schema";
const string = { type: "string" };
const open = { ...object, "x-kubernetes-preserve-unknown-fields": true };
const embedded = { ...open, "x-kubernetes-embedded-resource": true };
const pair = [{ type: "integer" }, string];
const intOrString = { "x-kubernetes-int-or-string": true };
const list = (type: string, items: object, ...keys: string[]) => ({
  type: "array",
  items,
  "x-kubernetes-list-type": type,
  "x-kubernetes-list-map-keys": keys,
});
const ruled = (rule: object) => ({
  ...object,
  properties: { "b.c": string },
  "x-kubernetes-validations": [{ rule: "true", ...rule }],
});

it.each([
  [{}, [".type Required"]],
  [{ type: "null" }, [".type Forbidden", ".type NotSupported"]],
  [{ type: "array", uniqueItems: true }, [".items Required", ".uniqueItems Forbidden"]],
  [{ type: "array", items: [string] }, [".items Forbidden"]],
  [{ $ref: "#/b" }, [".$ref Forbidden"]],
  [{ ...object, properties: { b: string }, additionalProperties: true }, []],
  [{ ...object, properties: { b: string }, additionalProperties: false }, [".additionalProperties Forbidden"]],
  [{ ...intOrString, anyOf: pair }, []],
  [{ ...intOrString, allOf: [{ anyOf: pair }, { minimum: 1 }] }, []],
  [{ ...intOrString, oneOf: pair }, [".oneOf[0].type Forbidden", ".oneOf[1].type Forbidden"]],
  [{ ...open, not: { properties: { undeclared: {} } } }, []],
  [{ ...open, not: { additionalProperties: false } }, []],
  [{ ...open, not: { additionalProperties: true } }, [".not.additionalProperties Forbidden"]],
  [
    { ...open, not: { properties: { metadata: {} }, default: [] } },
    [".not.default Forbidden", ".not.properties[metadata] Forbidden"],
  ],
  [{ "x-kubernetes-embedded-resource": true }, [".properties Required", ".type Required"]],
  [
    { ...embedded, properties: { kind: object, metadata: embedded } },
    [".properties[kind].type Invalid", ".properties[metadata].x-kubernetes-embedded-resource Forbidden"],
  ],
  [{ ...string, "x-kubernetes-map-type": "deep" }, [".type Invalid", ".x-kubernetes-map-type NotSupported"]],
  [list("set", { ...object, nullable: true }), [".items.nullable Forbidden", ".items.x-kubernetes-map-type Invalid"]],
  [list("set", string, "b"), [".x-kubernetes-list-type Invalid"]],
  [list("map", string), [".items.type Invalid", ".x-kubernetes-list-map-keys Required"]],
  [list("map", { ...object, properties: { b: { ...string, default: "" } } }, "b"), []],
  [
    list("map", { ...object, properties: { b: object } }, "b", "c"),
    [
      ".items.properties[b].default Required",
      ".items.properties[b].type Invalid",
      ".x-kubernetes-list-map-keys Invalid",
    ],
  ],
  [ruled({ fieldPath: "['b.c']", message: "One line\n" }), []],
  [ruled({ fieldPath: ".b.c" }), [".x-kubernetes-validations[0].fieldPath Invalid"]],
  [ruled({ rule: "true ||\nfalse" }), [".x-kubernetes-validations[0].message Required"]],
])("judges the property %j", (schema, expected) => {
  const result = CustomResourceDefinition.validate(withProperty(schema));
  expect(causes(result)).toEqual(expected.map((cause) => `${root}.properties[a]${cause}`));
});

const withStatus = { subresources: { status: {} } };

it.each([
  [{ ...string, nullable: true }, {}, [".nullable Forbidden", ".type Invalid"]],
  [{ additionalProperties: true }, {}, [".additionalProperties Forbidden"]],
  [{ properties: { a: { ...string, $schema: "b" } } }, {}, [" Invalid"]],
  [{ anyOf: [{ properties: { a: {} } }] }, {}, [".properties[a] Required"]],
  [{ properties: { metadata: { ...object, properties: { name: string } } } }, {}, []],
  [{ properties: { metadata: { ...object, description: "Mine" } } }, {}, [".properties[metadata] Forbidden"]],
  [{ properties: { kind: { ...string, default: "Lamp" } } }, {}, [".properties[kind].default Forbidden"]],
  [{ required: ["a"] }, withStatus, []],
  [{ oneOf: [{ required: ["a"] }] }, withStatus, [" Invalid"]],
])("judges the root %j", (schema, version, expected) => {
  const result = CustomResourceDefinition.validate(withRoot({ ...object, ...schema }, version));
  expect(causes(result)).toEqual(expected.map((cause) => root + cause));
});

const record = { ...object, required: ["b"], properties: { b: { type: "integer" }, c: string } };

it.each([
  [{ type: "integer", minimum: 1.5 }, 1, []],
  [{ type: "integer" }, 1.5, [" TypeInvalid"]],
  [{ type: "number", maximum: 1, exclusiveMaximum: true }, 1, [" Invalid"]],
  [{ type: "number", multipleOf: 0.1 }, 0.3, []],
  [{ ...string, enum: ["a"], maxLength: 1 }, "bb", [" NotSupported", " TooLong"]],
  [{ ...string, maxLength: 1 }, "😀", []],
  [{ ...string, format: "date-time" }, "today", [" TypeInvalid"]],
  [{ ...string, not: { format: "hostname" } }, "-", []],
  [{ ...intOrString, anyOf: pair }, true, [" Invalid", " TypeInvalid"]],
  [record, { b: 1, d: 2 }, [" Invalid"]],
  [record, { c: null }, [".b Required", ".c TypeInvalid"]],
  [{ ...record, oneOf: [{ required: ["b"] }, { required: ["c"] }] }, { b: 1, c: "" }, [" Invalid"]],
  [{ type: "array", maxItems: 1, items: string }, ["a", 1], [" TooMany", ".[1] TypeInvalid"]],
  [{ ...object, additionalProperties: { ...string, default: 1 } }, {}, []],
  [{ ...record, allOf: [{ additionalProperties: false }] }, { b: 1 }, []],
  [{ ...open, allOf: [{ format: "date" }] }, {}, [" Invalid", " TypeInvalid"]],
  [{ ...record, properties: { b: { ...string, default: "" } } }, {}, [".b Required"]],
  [open, { b: { c: 1 } }, []],
  [
    embedded,
    { apiVersion: "v1", metadata: { labels: { "-": "" }, other: 1 } },
    [".kind Required", ".metadata.labels Invalid"],
  ],
])("holds against %j the default %j", (schema, value, expected) => {
  const result = CustomResourceDefinition.validate(withProperty({ ...schema, default: value }));
  expect(causes(result)).toEqual(expected.map((cause) => `${root}.properties[a].default${cause}`));
});

it("holds a default in embedded metadata to the rules on metadata", () => {
  const named = (name: string) =>
    withProperty({
      ...embedded,
      properties: { metadata: { ...object, properties: { name: { ...string, default: name } } } },
    });
  expect(causes(CustomResourceDefinition.validate(named("A")))).toEqual([]);
  expect(causes(CustomResourceDefinition.validate(named("a/b")))).toEqual([
    `${root}.properties[a].properties[metadata].properties[name].default Invalid`,
  ]);
});

it("refuses an unknown keyword, but only warns of it below items, where the server drops it", () => {
  const misspelt = { ...string, maxLenght: 1 };
  expect(CustomResourceDefinition.validate(withProperty(misspelt)).valid).toBe(false);
  const result = CustomResourceDefinition.validate(withProperty({ type: "array", items: misspelt }));
  expect(causes(result)).toEqual([]);
  expect(warnings(result)).toEqual(["spec.versions[0].schema.openAPIV3Schema.properties.a.items.maxLenght"]);
});

it("reaches a fault in a schema of 2 MB", { timeout: 30_000 }, () => {
  const leaf = { ...string, pattern: "^[a-z]+$", default: "a", description: "d".repeat(50) };
  const properties = Object.fromEntries(Array.from({ length: 20_000 }, (_, i) => [`p${i}`, leaf]));
  const result = CustomResourceDefinition.validate(
    withProperty({ ...object, properties: { ...properties, z: { ...leaf, default: "A" } } }),
  );
  expect(causes(result)).toEqual([`${root}.properties[a].properties[z].default Invalid`]);
});
