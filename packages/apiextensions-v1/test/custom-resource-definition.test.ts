import { encodeBase64, UNKNOWN } from "@kubewright/core-utils";
import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { CustomResourceDefinition } from "../src/generated/index.js";
import { authority, definition, object, version, withProperty, withRoot } from "./definition.js";

const judge = (input: object) => causes(CustomResourceDefinition.validate(input));
const older = (change: object = {}) => version({ name: "v0", storage: false, ...change });
const converting = (clientConfig: object) => ({
  conversion: { strategy: "Webhook", webhook: { conversionReviewVersions: ["v1"], clientConfig } },
});

it.each([
  [{}, []],
  [{ group: "example" }, ["metadata.name Invalid", "spec.group Invalid"]],
  [
    { names: { plural: "lamps", kind: "Lamp", listKind: "Lamp", shortNames: ["1"] } },
    ["spec.names.listKind Invalid", "spec.names.shortNames[0] Invalid"],
  ],
  [{ versions: [] }, ["spec.versions Invalid", "status.storedVersions Invalid"]],
  [{ versions: [version(), version()] }, ["spec.versions Invalid", "status.storedVersions Invalid"]],
  [{ versions: [version({ name: "1" })] }, ["spec.version Invalid", "spec.versions[0].name Invalid"]],
  [{ versions: [version({ schema: {} })] }, ["spec.versions[0].schema.openAPIV3Schema Required"]],
  [{ versions: [version({ deprecationWarning: "Old" })] }, ["spec.versions[0].deprecationWarning Invalid"]],
  [
    { versions: [version({ additionalPrinterColumns: [{ name: "A", type: "date", jsonPath: "a" }] })] },
    ["spec.additionalPrinterColumns[0].JSONPath Invalid"],
  ],
  [
    { versions: [older(), version({ subresources: { scale: { specReplicasPath: ".spec" } } })] },
    [
      "spec.versions[1].subresources.scale.specReplicasPath Invalid",
      "spec.versions[1].subresources.scale.statusReplicasPath Required",
    ],
  ],
  [{ preserveUnknownFields: true }, ["spec.preserveUnknownFields Invalid"]],
  [
    { conversion: { strategy: "Webhook" } },
    ["spec.conversion.conversionReviewVersions Required", "spec.conversion.webhookClientConfig Required"],
  ],
  [
    { conversion: { strategy: "None", webhook: { clientConfig: {} } } },
    ["spec.conversion.webhookClientConfig Forbidden"],
  ],
  [converting({ url: "http://a.example" }), ["spec.conversion.webhookClientConfig.url Invalid"]],
])("judges spec %#", (spec, expected) => {
  expect(judge(definition(spec))).toEqual(expected);
});

it.each([
  [undefined, "Required"],
  ["soon", "Invalid"],
  ["https://example.com#1", "Invalid"],
  ["https://example.com/pull/1#ok", undefined],
  ["unapproved, experimental", undefined],
])("judges the approval %j in a group of Kubernetes", (approval, reason) => {
  const annotations = { "api-approved.kubernetes.io": approval };
  const expected = reason ? [`metadata.annotations[api-approved.kubernetes.io] ${reason}`] : [];
  expect(judge(definition({ group: "a.k8s.io" }, { name: "lamps.a.k8s.io", annotations }))).toEqual(expected);
});

describe("selectable fields", () => {
  const root = {
    ...object,
    properties: { a: { type: "number" }, map: { ...object, additionalProperties: { type: "string" } } },
  };
  const selecting = (...paths: string[]) => ({ selectableFields: paths.map((jsonPath) => ({ jsonPath })) });

  it.each([
    [[".map.a"], []],
    [[".a", ".b", ".map['a']"], [0, 1, 2].map((i) => `[${i}].jsonPath Invalid`)],
    [[".map.a", ".map.a"], ["[1].jsonPath Duplicate"]],
    [[..."abcdefghi"].map((key) => `.map.${key}`), [" TooMany"]],
  ])("judges %j", (paths, expected) => {
    expect(judge(withRoot(root, selecting(...paths)))).toEqual(
      expected.map((cause) => `spec.selectableFields${cause}`),
    );
  });

  it("must be shared by the versions exactly when the schema is", () => {
    const first = version({ schema: { openAPIV3Schema: root }, ...selecting(".map.a") });
    const retitled = { schema: { openAPIV3Schema: { ...root, title: "Old" } } };
    const both = (change: object) =>
      judge(definition({ versions: [first, older({ ...first, name: "v0", storage: false, ...change })] }));
    expect(both({})).toEqual([]);
    expect(both({ ...retitled, ...selecting() })).toEqual([]);
    expect(both(retitled)).toEqual(["spec.selectableFields Invalid"]);
    expect(both(selecting())).toEqual(["spec.versions[0].selectableFields Invalid"]);
  });
});

describe("updates", () => {
  const bundle = (text: string) => definition(converting({ url: "https://a.example", caBundle: encodeBase64(text) }));
  const looseSet = withProperty({ type: "array", "x-kubernetes-list-type": "set", items: object });
  const legacy = definition({ preserveUnknownFields: true, versions: [version({ schema: { openAPIV3Schema: {} } })] });

  it.each([
    [
      "the scope and kind",
      definition(),
      definition({ scope: "Cluster", names: { plural: "lamps", kind: "Light" } }),
      ["spec.names.kind Invalid", "spec.scope Invalid"],
    ],
    ["the scope before it is established", definition({}, { uid: "1" }), definition({ scope: "Cluster" }), []],
    [
      "a new storage version",
      definition(),
      definition({ versions: [version({ storage: false }), version({ name: "v2" })] }),
      [],
    ],
    [
      "dropping a stored version",
      definition(),
      definition({ versions: [version({ name: "v2" })] }),
      ["status.storedVersions[0] Invalid"],
    ],
    ["a CA", definition(), bundle(authority), []],
    [
      "a placeholder for a CA",
      bundle(authority),
      bundle("\n"),
      ["spec.conversion.webhookClientConfig.caBundle Invalid"],
    ],
    ["a placeholder for a placeholder", bundle("soon"), bundle("\n"), []],
    ["an old fault in a set", looseSet, looseSet, []],
    ["a schema that was never structural", legacy, legacy, []],
  ])("judges %s", (_, before, after, expected) => {
    expect(causes(CustomResourceDefinition.validateUpdate(before, after))).toEqual(expected);
  });
});

it("fills in names, conversion and the stored version", () => {
  expect(CustomResourceDefinition.withDefaults(definition() as never)).toMatchObject({
    spec: { names: { singular: "lamp", listKind: "LampList" }, conversion: { strategy: "None" } },
    status: { storedVersions: ["v1"] },
  });
});

it("points into the user's object where the server names another field", () => {
  expect(CustomResourceDefinition.validate(withProperty({})).issues).toMatchObject([
    {
      field: "spec.validation.openAPIV3Schema.properties[a].type",
      path: ["spec", "versions", 0, "schema", "openAPIV3Schema", "properties", "a", "type"],
    },
  ]);
});

it("checks the known parts of a patch, and beside an unknown value", () => {
  const expected = ["spec.validation.openAPIV3Schema.properties[b].pattern Invalid"];
  const b = { type: "string", pattern: "(" };
  expect(
    causes(CustomResourceDefinition.validate(withRoot({ ...object, properties: { b } }), { partial: true })),
  ).toEqual(expected);
  expect(judge(withRoot({ ...object, properties: { a: UNKNOWN, b } }))).toEqual(expected);
});
