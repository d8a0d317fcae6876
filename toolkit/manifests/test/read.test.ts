import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { limits, type Manifest, type ManifestEntry, parseManifests, readManifests } from "../src/index.js";
import { mutationOf } from "./arbitraries.js";
import { readable, unreadable } from "./cases.js";

const SLOW = { timeout: 120_000 };

function only(text: string | Uint8Array): Manifest {
  const [entry, ...others] = parseManifests(text);
  if (entry === undefined || entry.error || others.length > 0)
    throw new Error(entry?.error?.message ?? "not one object");
  return entry;
}

const outline = (entries: ManifestEntry[]) =>
  entries.map((entry) => (entry.error ? `${entry.error.code}@${entry.error.line}` : entry.object));

async function streamed(chunks: Iterable<string | Uint8Array>): Promise<ManifestEntry[]> {
  const entries = [];
  for await (const entry of readManifests(chunks)) entries.push(entry);
  return entries;
}

describe("YAML", () => {
  it.each(readable)("reads %j", (text, value) => expect(only(`${text}\n`).object.v).toEqual(value));

  it.each(unreadable)("refuses %j", (text, reason) => {
    expect(parseManifests(text).at(-1)?.error?.message).toContain(reason);
  });

  it("keeps __proto__ and constructor as data", () => {
    for (const text of ["__proto__: {a: 1}\nconstructor: 2", '{"__proto__": {"a": 1}, "constructor": 2}']) {
      const { object, warnings } = only(text);
      expect(JSON.stringify(object)).toBe('{"__proto__":{"a":1},"constructor":2}');
      expect(warnings).toEqual([]);
    }
  });

  it("copies an alias", () => {
    const { object } = only("a: &a {b: []}\nc: *a");
    expect(object.c).toEqual(object.a);
    expect(object.c).not.toBe(object.a);
  });

  it("never throws, and never quotes the input", SLOW, () => {
    const texts = ["a: hunter2\nb: [hunter2, 'hunter2']\nc: |\n  hunter2\n", '{}{}{"a": "hunter2", "b": [1]}'];
    const property = fc.property(mutationOf(texts), (text) => {
      for (const entry of parseManifests(text)) expect(entry.error?.message ?? "").not.toMatch(/hunt|ter2/);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

describe("streams", () => {
  it.each([
    ["# a\n---\n---\na: 1\n--- # b\n\n---\nnull\n---\nb: 2", [{ a: 1 }, { b: 2 }]],
    ["a: 1\n---\nb: [\n---\nc: 3\n---\n- 4\n", [{ a: 1 }, "syntax@3", { c: 3 }, "shape@7"]],
    ['{"a":1}{"b":"\\/}"} null\n{"c":9007199254740993}', [{ a: 1 }, { b: "/}" }, { c: 9007199254740993n }]],
    ['{"a":1}\n---\nb: 2\n---\n{"c":3}', [{ a: 1 }, { b: 2 }, { c: 3 }]],
    ["{a: yes,}", [{ a: true }]],
    [
      '{"a":1}\n{"b":2}\n{"c":"3}\n{"d":4}\n{"e":}\n{"f":6}',
      [{ a: 1 }, { b: 2 }, "syntax@3", { d: 4 }, "syntax@5", { f: 6 }],
    ],
    ["a: é\r\n---\r\nb: |\r\n  c\r\n  d\r\n", [{ a: "é" }, { b: "c\nd\n" }]],
    ["a: 1\n-----\nb: 2\n---\nc: --\n", [{ a: 1 }, "syntax@2", { c: "--" }]],
  ])("reads %j the same in chunks of any size and in any encoding", async (text, expected) => {
    const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16()]) {
      for (const size of [1, 2, 3, 5, 1000]) {
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
          bytes.subarray(i * size, (i + 1) * size),
        );
        expect(outline(await streamed(chunks))).toEqual(expected);
      }
    }
  });

  it("yields an object before the stream ends", async () => {
    function* endless() {
      for (;;) yield "a: 1\n---\n";
    }
    expect((await readManifests(endless()).next()).value?.object).toEqual({ a: 1 });
  });

  it("names binary data", () => {
    expect(parseManifests(Uint8Array.of(0x1f, 0x8b, 8, 0))[0]?.error?.message).toContain("binary");
  });
});

describe("lists", () => {
  it("gives each item, with its own position and warnings", () => {
    const [first, second, third] = parseManifests(
      "apiVersion: v1\nkind: List\nitems:\n- kind: A\n- kind: B\n  kind: C\n- 3",
    );
    expect(first).toMatchObject({ object: { kind: "A" }, warnings: [] });
    expect(second).toMatchObject({ object: { kind: "C" }, warnings: [{ path: ["kind"], line: 6 }] });
    expect((second as Manifest).locate([])).toEqual({ line: 5, column: 3 });
    expect(third?.error).toMatchObject({ code: "shape", line: 7 });
  });

  it("gives a typed list's type only to items that have neither apiVersion nor kind", () => {
    const entries = parseManifests("apiVersion: v1\nkind: PodList\nitems: [{a: 1}, {kind: B}]");
    expect(outline(entries)).toEqual([{ apiVersion: "v1", kind: "Pod", a: 1 }, { kind: "B" }]);
  });

  it("gives nothing for an empty list, and refuses a nested one", () => {
    expect(parseManifests("apiVersion: v1\nkind: List\nitems:")).toEqual([]);
    expect(outline(parseManifests("apiVersion: v1\nkind: List\nitems: [{kind: List, items: []}]"))).toEqual([
      "shape@3",
    ]);
  });
});

describe("positions and warnings", () => {
  it("locates values, keys, aliased values and the nearest ancestor", () => {
    const manifest = only("---\n# note\nbase: &base\n  port: 80\nspec:\n  ports:\n    - <<: *base\n      name:\n");
    expect(manifest.locate([])).toEqual({ line: 3, column: 1 });
    expect(manifest.locate(["base", "port"], "key")).toEqual({ line: 4, column: 3 });
    expect(manifest.locate(["spec", "ports", 0, "port"])).toEqual({ line: 4, column: 9 });
    expect(manifest.locate(["spec", "ports", 0, "name"])).toEqual({ line: 8, column: 7 });
    expect(manifest.locate(["spec", "selector", "app"])).toEqual({ line: 5, column: 1 });
  });

  it("locates in a JSON stream", () => {
    const second = parseManifests('{"a": 1}\n {"b": [1, 2]}')[1] as Manifest;
    expect(second.locate(["b", 1])).toEqual({ line: 2, column: 12 });
  });

  it.each([
    ["a:\n  b: 1\n  b: 2", { code: "duplicate-key", path: ["a", "b"], line: 3, column: 3 }],
    ['{"a": 1, "a": 2}', { code: "duplicate-key", path: ["a"], line: 1, column: 10 }],
    ["a: 1\n<<: {a: 2}", { code: "overridden-by-merge", path: ["a"], line: 2 }],
    ["  a: 1\nb: 2", { code: "ignored-text", line: 2 }],
    ["a: 1\r---\rb: 2\r", { code: "ignored-text", message: expect.stringContaining("LF or CRLF") }],
    ["a: 1\n...\nb: 2", { code: "ignored-text", line: 3 }],
    [Buffer.from("a: é!", "latin1"), { code: "bad-encoding", line: 1, column: 4 }],
  ])("warns about %j", (text, warning) => expect(only(text).warnings).toMatchObject([warning]));

  it.each(["<<: {a: 2}\na: 1", "a: 1\n...\n# end"])("does not warn about %j", (text) => {
    expect(only(text).warnings).toEqual([]);
  });
});

describe("limits", SLOW, () => {
  const lines = (count: number, line: (index: number) => string) =>
    Array.from({ length: count }, (_, i) => line(i)).join("\n");

  it.each([
    ["lists", `a: ${"[".repeat(100_000)}`],
    ["maps as keys", `a: ${"{".repeat(100_000)}`],
    ["block lists", `a:\n${"- ".repeat(100_000)}`],
    ["explicit keys", "? ".repeat(100_000)],
    ["JSON", `{"a":${"[".repeat(300)}${"]".repeat(300)}}`],
    ["nested aliases", `a: &a ${"[".repeat(200)}${"]".repeat(200)}\nb: ${"[".repeat(200)}*a${"]".repeat(200)}`],
    ["an alias bomb", `a0: &a0 [x]\n${lines(30, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`)}`],
    ["a long string aliased often", `a: &a ${"x".repeat(1_000_000)}\nb: [${"*a,".repeat(100)}]`],
  ])("refuses too much of %s", (_, text) => expect(parseManifests(text)[0]?.error?.code).toBe("limit"));

  it("refuses a document that is too large, and reads the next", async () => {
    const megabyte = `# ${"x".repeat(2 ** 20)}\n`;
    const count = limits.documentSize / 2 ** 20;
    const entries = await streamed([...Array.from({ length: count }, () => megabyte), "---\na: [\n"]);
    expect(outline(entries)).toEqual(["limit@1", `syntax@${count + 2}`]);
  });

  it("reads a map of 50,000 keys and a list of 50,000 items", () => {
    const manifest = only(
      `map:\n${lines(50_000, (i) => `  k${i}: v`)}\nlist:\n${lines(50_000, (i) => `- name: n${i}`)}`,
    );
    expect(Object.keys(manifest.object.map as object)).toHaveLength(50_000);
    expect(manifest.locate(["list", 49_999, "name"])).toEqual({ line: 100_002, column: 9 });
  });

  it("keeps a bounded number of warnings", () => {
    expect(only("a: 1\n".repeat(5000)).warnings).toHaveLength(limits.warnings);
  });
});
