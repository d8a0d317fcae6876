import { describe, expect, it } from "vitest";
import { customKind } from "../src/index.js";
import type { Schema } from "../src/schema.js";
import {
  anyJson,
  definition,
  integer,
  intOrString,
  keyed,
  list,
  map,
  number,
  object,
  rules,
  set,
  text,
} from "./definitions.js";
import { DEFINITIONS, isLive, options, ourVerdict, useServer } from "./live.js";

const pod = (metadata: unknown) => ({ apiVersion: "v1", kind: "Pod", metadata });
const embedded = { "x-kubernetes-embedded-resource": true };
const ODD_VALUES = [null, true, 0, 1.5, "", "a", [], [null], [{ a: 1 }], {}, { a: 1 }, { a: null }];

/** Each schema is tried with its own values and with a value of every JSON type. */
const CASES: Record<string, [Schema, ...unknown[]]> = {
  integer: [integer, 2 ** 53, 1e19, 1e30, 1.0000000001, 0.9999999999, -1.0000000001, "1"],
  int32: [{ ...integer, format: "int32" }, 2 ** 31, -(2 ** 31) - 1],
  float: [{ ...number, format: "float" }, 1e39],
  bounded: [{ ...integer, minimum: 1.5, maximum: 10.5 }, 1, 10, 11, 11.5],
  exclusive: [
    { ...number, minimum: 0.5, exclusiveMinimum: true, maximum: 2.5, exclusiveMaximum: true },
    0.5,
    1,
    2,
    2.4,
    2.5,
  ],
  thirds: [{ ...integer, multipleOf: 3 }, 4, 4.5, -6],
  cents: [{ ...number, multipleOf: 0.01 }, 0.29, 0.07, 0.575, 1, -0.29, -0.07, 19.99],
  halves: [{ ...number, multipleOf: 2.5 }, 4, 5, 7.5],
  text: [{ ...text, minLength: 2, maxLength: 3, pattern: "^a" }, "b", "bbbb", "bb", "a😀😀"],
  pattern: [{ ...text, pattern: "(?i)^\\pL[[:digit:]]\\Q.\\E\\s?$" }, "É1.", "a1x", "a1.\u00a0", "a1.\n\n"],
  dated: [{ ...text, format: "date" }],
  datedInteger: [{ ...integer, format: "date" }],
  datedNumber: [{ ...number, format: "date" }],
  datedIntOrString: [{ ...intOrString, format: "date" }],
  unknownFormat: [{ ...text, format: "colour" }],
  choice: [{ ...text, enum: ["a", "b"] }, "A"],
  nullableChoice: [{ ...text, nullable: true, enum: ["a", null] }],
  numberChoice: [{ ...number, enum: [1, 2.5] }, 1, 2, 2.5],
  jsonChoice: [{ ...anyJson, enum: [{ a: 1 }, [1], "x"] }, [1], { a: 2 }],
  intOrString: [{ ...intOrString, anyOf: [integer, text], pattern: "^a", maximum: 5 }, "b", 6, 2 ** 40],
  list: [list(text, { minItems: 1, maxItems: 2 }), ["a", "b", 1]],
  defaultedItems: [list({ ...text, default: "x" })],
  nullableItems: [list({ ...text, nullable: true })],
  map: [
    map({ ...text, maxLength: 1 }, { minProperties: 1, maxProperties: 2 }),
    { a: "aa", "b.c": 1 },
    { a: "", b: "", c: "" },
  ],
  defaultedMap: [map({ ...integer, default: 4 })],
  anyMap: [map(true), { a: { b: 1 } }, { a: [{ b: 1 }] }, { a: {} }],
  jsonMap: [map(anyJson), { a: { b: null } }],
  empty: [object({})],
  open: [object({ k: object({ a: text }) }, anyJson), { z: { y: null }, k: { a: "" } }, { k: { z: 1 } }],
  openList: [list(object({ k: object({}) }), anyJson), [{ k: { z: 1 } }]],
  json: [anyJson],
  required: [object({ a: integer, b: { ...text, nullable: true } }, { required: ["a", "b"] }), { a: 1, b: null }],
  defaults: [
    object({
      a: { ...integer, default: 1, nullable: true },
      b: object({ c: { ...text, default: "d" } }, { default: {} }),
    }),
    { b: null },
    { b: { c: null } },
  ],
  oddNames: [
    object(
      JSON.parse(
        '{"__proto__":{"type":"integer"},"constructor":{"type":"integer","default":1},"a.b":{"type":"integer"}}',
      ),
      { required: ["__proto__"] },
    ),
    JSON.parse('{"__proto__":1}'),
    JSON.parse('{"__proto__":"a","toString":1}'),
    { "a.b": "" },
  ],
  set: [set(number), [1, 1, 1, 2, 2], [1, 1.5]],
  setsInMap: [map(set(text)), { k: ["a", "a"] }],
  keyed: [
    keyed("k", { a: integer }),
    [{ k: "a" }, { k: "a", a: 1 }, { k: "a" }],
    [{}, {}],
    [1, { k: "a" }, { k: "a" }],
    [null, null],
  ],
  embedded: [
    object({}, { ...embedded, ...anyJson }),
    { apiVersion: "v1", kind: "a" },
    { apiVersion: "", kind: "" },
    { apiVersion: "a/b/c", kind: "A_b" },
    { apiVersion: 1, kind: "A" },
    { apiVersion: "v1", kind: null },
    ...[{ name: "A_%" }, { name: ".." }, { name: "A b" }, { generateName: "a/" }, { generateName: ".." }].map(pod),
    ...[{ namespace: "A" }, { labels: { "a b": "c" } }, { x: 1 }, { name: 1 }, 1, null, {}].map(pod),
    ...[{ finalizers: ["a b"] }, { finalizers: ["a"] }, { generation: -1 }, { ownerReferences: [{}] }].map(pod),
  ],
  closedEmbedded: [
    object({ x: text }, embedded),
    { ...pod({ name: "a" }), y: 1 },
    pod({ name: "a", labels: { a: "b" } }),
  ],
  template: [object({ metadata: object({ name: text }) }), { metadata: { labels: {} } }],
  oneOf: [
    object(
      { a: integer, b: text, c: text },
      { oneOf: [{ required: ["a"] }, { required: ["b"], properties: { b: { minLength: 2 } } }] },
    ),
    { a: 1, b: "bb" },
    { b: "b" },
    { c: "" },
  ],
  atMostOne: [
    object(
      { a: integer, b: text },
      {
        oneOf: [
          { not: { anyOf: [{ required: ["a"] }, { required: ["b"] }] } },
          { required: ["a"] },
          { required: ["b"] },
        ],
      },
    ),
    { a: 1, b: "" },
  ],
  anyOf: [{ ...text, anyOf: [{ pattern: "^a" }, { format: "ipv4" }] }, "bb", "10.0.0.1"],
  allOf: [{ ...text, allOf: [{ pattern: "^a" }, { maxLength: 1 }] }, "bb", "aa"],
  not: [{ ...text, nullable: true, not: { enum: ["a"] } }],
  ruled: [
    object({ a: integer, s: { ...text, minLength: 2, maxLength: 3 } }, rules("self.a > 1")),
    { a: 2 },
    { a: 1, s: "" },
    { a: 1, s: "long" },
  ],
  ruledMap: [
    map(object({ a: integer }, rules({ rule: "self.a > 1", fieldPath: ".a" })), { maxProperties: 3 }),
    { k: { a: 1 } },
  ],
  pointed: [
    object(
      { "a.b": text, m: map(text) },
      rules(
        { rule: "false", fieldPath: "['a.b']", reason: "FieldValueForbidden" },
        { rule: "false", fieldPath: ".m.k", reason: "FieldValueRequired" },
        { rule: "false", fieldPath: ".m['k']", reason: "FieldValueDuplicate" },
      ),
    ),
  ],
  pointedMap: [map(text, rules({ rule: "false", fieldPath: ".k" }))],
  transition: [
    { ...integer, ...rules("self > oldSelf", { rule: "oldSelf.hasValue() || self > 0", optionalOldSelf: true }) },
    1,
  ],
  replicas: [anyJson, -1, 2 ** 31],
};

const FORMATS =
  `bsonobjectid uri email hostname ipv4 ipv6 cidr mac uuid uuid3 uuid4 uuid5 isbn isbn10 isbn13 creditcard ssn hexcolor
  rgbcolor byte password date duration datetime date-time k8s-short-name k8s-long-name ip-v4 IPv4 uri-reference url int32 binary`.split(
    /\s+/,
  );

const TEXTS = [
  ...[
    "",
    " ",
    "a",
    "A",
    "a-b",
    "ab-c",
    "a-",
    "-a",
    "a.b",
    "a.bc",
    "a.b1",
    "a.b-c",
    "a-b.cd",
    "a_b.cd",
    "a.bc.",
    "é.com",
    "☃.net",
    "1.com",
  ],
  ...["a".repeat(63), "a".repeat(64), `${"a".repeat(64)}.com`, `${"a.".repeat(127)}bc`, "a.bc\n", "*.a.bc", "*"],
  ...[
    "10.0.0.1",
    "010.0.0.1",
    "256.0.0.1",
    "1.2.3",
    "::1",
    "::ffff:1.2.3.4",
    "::ffff:01.2.3.4",
    "00001::",
    "fe80::1%e",
    "1::2::3",
  ],
  ...["10.0.0.0/8", "10.0.0.1/08", "010.0.0.0/8", "10.0.0.0/33", "::/0", "::/129"],
  ...[
    "00:00:5e:00:53:01",
    "00-00-5E-00-53-01",
    "0000.5e00.5301",
    "00:00-5e:00:53:01",
    "00005e005301",
    "00:00:5e:00:53:01:02:03",
  ],
  ...["1", "3", "4", "5"].map((version) => `123e4567-e89b-${version}2d3-a456-426614174000`),
  ...["123E4567E89B42D3C456426614174000", "507f1f77bcf86cd799439011", "507f1f77bcf86cd79943901"],
  ...["0321751043", "0-321-75104-3", "0321751044", "080442957X", "978-0321751041", "9780321751042"],
  ...[
    "4111 1111 1111 1111",
    "4111111111111112",
    "378282246310005",
    "x5555555555554444",
    "123-45-6789",
    "123456789",
    "123 45 6789",
  ],
  ...["#fff", "FFAA00", "#ffff", "rgb(0, 128,255)", "rgb(256,0,0)", "rgb(01,0,0)", "RGB(0,0,0)"],
  ...["aGk=", "aGk", "aGk=\n", "a-_b", "a+/b", "====", "a===", "aG=="],
  ...[
    "2030-01-31",
    "2030-02-30",
    "2030-1-31",
    "2030-01-31T12:00:00Z",
    "2030-01-31t12:00:00z",
    "2030-01-31T12:00:00",
    "2030-01-31 12:00:00Z",
  ],
  ...[
    "2030-01-31T24:00:00Z",
    "2030-01-31T12:00:60Z",
    "2030-01-31T12:00:00.5+99:99",
    "2030-01-31T12:00:00x5Z",
    "2030-01-31T12:00:00ZT1",
  ],
  ...[
    "0",
    "1",
    "1h30m",
    "-1.5s",
    "1d",
    "3 weeks",
    "1y",
    "P1D",
    "about 5 min",
    "1 h 2",
    "1.s",
    ".s",
    "9999999999h",
    "5 months",
    "1µs",
  ],
  ...[
    "/a",
    "a/b",
    "//a",
    "https://example.com/a?b#c",
    "https://example.com#c",
    "mailto:a@b",
    "http://a b",
    "http://a/ b",
    "http://a:b",
  ],
  ...[
    "http://[::1]:80",
    "http://[::1",
    "http://a/%zz",
    "http://a/?%zz",
    "http://u:p@a",
    "http://u u@a",
    ":a",
    "1a://b",
    "http://é",
    "http://%41",
  ],
  ...[
    "a@b",
    "a.b@c.d",
    "a..b@c",
    ".a@b",
    "a@",
    "@b",
    "a b@c",
    '"a b"@c',
    "A B <a@b>",
    "<a@b>",
    "a@b (c)",
    "a@b, c@d",
    "é@é",
    "a@[1.2.3.4]",
  ],
  ...["a@b.", " a@b ", "a@b\n", "A. B <a@b>", "g: a@b;", "a@b c", "a+b@c_d"],
];

describe.runIf(isLive)("schemas, compared with the API server", () => {
  const server = useServer();

  async function compare(crd: ReturnType<typeof definition>, bodies: object[]): Promise<void> {
    const { kind, path } = await server.install(crd);
    const differences: unknown[] = [];
    for (const body of bodies) {
      const resource = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name: "a" }, ...body };
      const { verdict, body: stored } = await server.dryRun(path, resource);
      const ours = ourVerdict(kind.validate(resource, options).issues, verdict);
      if (String(ours) !== String(verdict)) differences.push(`${JSON.stringify(body)}: ${ours}, not ${verdict}`);
      else if (verdict[0] === "valid") {
        expect.soft({ ...kind.withDefaults(resource, options), metadata: {} }).toEqual({ ...stored, metadata: {} });
      }
    }
    expect(differences).toEqual([]);
  }

  it("agrees on every keyword, and on the defaulted object", async () => {
    const spec = object(Object.fromEntries(Object.entries(CASES).map(([name, [schema]]) => [name, schema])));
    const scale = { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" };
    const bodies = Object.entries(CASES).flatMap(([name, [, ...values]]) =>
      [...values, ...ODD_VALUES].map((value) => ({ spec: { [name]: value } })),
    );
    await compare(definition("Keyword", object({ spec }), { subresources: { scale } }), bodies);
  });

  it("agrees on every string format", async () => {
    const fields = Object.fromEntries(FORMATS.map((format) => [format, { ...text, format }]));
    const bodies = TEXTS.map((value) => Object.fromEntries(FORMATS.map((format) => [format, value])));
    const { kind, path } = await server.install(definition("Format", object(fields)));
    const differences: string[] = [];
    for (const body of bodies) {
      const resource = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name: "a" }, ...body };
      const [theirs, ours] = [
        (await server.dryRun(path, resource)).verdict,
        ourVerdict(kind.validate(resource, options).issues),
      ];
      const disputed = [...theirs, ...ours].filter((cause) => theirs.includes(cause) !== ours.includes(cause));
      differences.push(
        ...disputed.map(
          (cause) => `${JSON.stringify(body.uri)}: ${ours.includes(cause) ? "only we" : "only they"}: ${cause}`,
        ),
      );
    }
    expect(differences).toEqual([]);
  });

  const status = object({ phase: { ...text, enum: ["Up"] }, since: { ...integer, default: 1 } }, { default: {} });
  const tops = [
    ...ODD_VALUES.flatMap((value) => [{ spec: value }, { status: value }, { metadata: value }, { other: value }]),
    ...[{ phase: "Down" }, { phase: "Up" }, { phase: { a: 1 } }].map((value) => ({ status: value })),
    ...[
      { name: "too-long-a-name" },
      { name: "bad" },
      { name: "A" },
      { generateName: "aaaa" },
      { generateName: "aaa" },
    ].map((metadata) => ({ metadata })),
    ...[{ finalizers: ["x"], generation: -1 }, { labels: { a: null } }, { labels: { a: 1 } }].map((more) => ({
      metadata: { name: "a", ...more },
    })),
  ];
  const root = object(
    { metadata: object({ name: { ...text, maxLength: 8 } }), spec: object({ a: integer }), status },
    rules("self.metadata.name != 'bad' && self.kind != ''"),
  );

  it("agrees on metadata and status", async () => {
    await compare(definition("Plain", root), tops);
    await compare(definition("Reporting", root, { subresources: { status: {} } }), tops);
    await compare(definition("Open", { ...root, ...anyJson }), tops);
  });

  it("agrees on updates: transition rules, and old faults that are left standing", async () => {
    const schemaOf = (strict: (schema: Schema) => Schema) => {
      const short = { ...text, ...strict({ maxLength: 2 }) };
      const positive = { ...integer, ...strict(rules("self > 0")) };
      const growing = { ...integer, ...rules("self >= oldSelf") };
      return object({
        spec: object({
          other: integer,
          short,
          positive,
          growing,
          once: { ...integer, ...rules({ rule: "oldSelf.hasValue() || self == 1", optionalOldSelf: true }) },
          pair: object({ a: integer, b: integer, c: integer }, strict({ required: ["b"] })),
          open: object({ a: integer }, { ...anyJson, ...strict({ maxProperties: 1 }) }),
          either: object({ a: text, b: integer }, strict({ allOf: [{ properties: { a: { minLength: 2 } } }] })),
          atomic: list(object({ short, positive }), { maxItems: 5 }),
          keyed: keyed("k", { short, positive, growing }, { maxItems: 5, ...strict({ minItems: 3 }) }),
          map: map(growing, { maxProperties: 5 }),
          repeats: list(text, strict({ "x-kubernetes-list-type": "set" })),
          set: set(text, rules("self == oldSelf")),
          failing: object({ a: integer }, strict(rules("!has(oldSelf.a) || self.a > 0"))),
        }),
        status: object({ short, positive, growing }),
      });
    };
    const bad = { short: "long", positive: 0 };
    const stored = {
      ...bad,
      growing: 5,
      pair: { a: 1 },
      either: { a: "a" },
      atomic: [bad],
      keyed: [{ k: "a", ...bad, growing: 5 }, { k: "b" }],
      map: { a: 5 },
      set: ["a", "b"],
      failing: { a: 1 },
    };
    const changes = [
      ...[
        {},
        { other: 1 },
        { short: "longer" },
        { positive: -1 },
        { growing: 4 },
        { growing: 6 },
        { once: 1 },
        { once: 2 },
      ],
      ...[
        { pair: { a: 2 } },
        { either: { a: "a", b: 1 } },
        { atomic: [bad, {}] },
        { map: { a: 4, b: 1 } },
        { failing: {} },
      ],
      ...[{ keyed: stored.keyed.toReversed() }, { keyed: [...stored.keyed, { k: "c" }] }, { keyed: [stored.keyed[0]] }],
      ...[{ keyed: [{ k: "a", growing: 4 }, { k: "b" }, { k: "c", growing: 1 }] }, { repeats: ["b", "b"] }],
      ...[{ set: ["b", "a"] }, { set: ["a"] }, { set: ["a", "a"] }],
    ];

    const version = { subresources: { status: {} } };
    const { path } = await server.install(
      definition(
        "Update",
        schemaOf(() => ({})),
        version,
      ),
    );
    const create = async (name: string, spec: object) => {
      const made = await server.send("POST", path, {
        apiVersion: "example.com/v1",
        kind: "Update",
        metadata: { name },
        spec,
      });
      return server.send("PUT", `${path}/${name}/status`, { ...made, status: { ...bad, growing: 5 } });
    };
    const specs = { faulty: stored, repeating: { repeats: ["a", "a"] }, open: { open: { a: 1, z: 1 } } };
    const befores = await Promise.all(Object.entries(specs).map(([name, spec]) => create(name, spec)));

    const strict = definition(
      "Update",
      schemaOf((schema) => schema),
      version,
    );
    const crdPath = `${DEFINITIONS}/${strict.metadata.name}`;
    await server.send("PUT", crdPath, { ...(await server.send("GET", crdPath)), spec: strict.spec });
    const probe = { apiVersion: "example.com/v1", kind: "Update", metadata: { name: "probe" }, spec: bad };
    await server.until(async () => (await server.dryRun(path, probe)).verdict[0] !== "valid");
    const kind = await customKind(strict);

    const differences: string[] = [];
    for (const [index, [name, spec]] of Object.entries(specs).entries()) {
      const before = befores[index];
      const statuses = [{ ...bad, growing: 5 }, { ...bad, growing: 4 }, { short: "longer" }, { positive: -1 }, {}];
      const updates = [
        ...changes.map((change) => ({
          change,
          after: { ...before, spec: { ...spec, ...change } },
          subresource: undefined,
        })),
        ...statuses.map((change) => ({ change, after: { ...before, status: change }, subresource: "status" as const })),
      ];
      for (const { change, after, subresource } of updates) {
        const { verdict } = await server.dryRun(`${path}/${name}${subresource ? "/status" : ""}`, after, "PUT");
        const ours = ourVerdict(kind.validateUpdate(before, after, { ...options, subresource }).issues);
        if (String(ours) !== String(verdict))
          differences.push(`${name} ${JSON.stringify(change)}: ${ours}, not ${verdict}`);
      }
    }
    expect(differences).toEqual([]);
  });
});
