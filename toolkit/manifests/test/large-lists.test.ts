import { describe, expect, it } from "vitest";
import { readManifests, spanAt, toYaml } from "../src/index.js";

const count = 45;
const filler = "x".repeat(100_000);
const item = (index, more = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name: `c${index}` },
  data: { filler, tricky: '\\"},{ ]} &a\n- kind: no\n# no comment\n', ...more },
});
const items = Array.from({ length: count }, (_, index) => item(index));
const kubectlList = { apiVersion: "v1", items, kind: "List", metadata: { resourceVersion: "" } };

const yamlItems = (list, indent = "") =>
  list
    .map((one) =>
      toYaml(one)
        .replace(/^(?=.)/gm, `${indent}  `)
        .replace("  ", "")
        .replace(/^ */, `${indent}- `),
    )
    .join("");
const yaml = (list = items, indent = "") =>
  `apiVersion: v1\nitems:\n${yamlItems(list, indent)}kind: List\nmetadata: {}\n`;

function* chunks(text, size = 65_521) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}

async function read(input) {
  const entries = [];
  for await (const entry of readManifests(typeof input === "string" ? chunks(input) : input)) entries.push(entry);
  return entries;
}

const names = (entries) => entries.map(({ object, error }) => error?.code ?? object.metadata.name);

describe("a large List", { timeout: 60_000 }, () => {
  it.each([
    ["YAML", yaml()],
    ["YAML with indented items", yaml(items, "  ")],
    ["YAML with CRLF", yaml().replaceAll("\n", "\r\n")],
    ["YAML with comments", yaml().replace(/^- /gm, "# next\n- ")],
    ["JSON", JSON.stringify(kubectlList, null, 4)],
    ["JSON on one line", JSON.stringify(kubectlList)],
  ])("streams as %s, and places each value", async (_, text) => {
    const entries = await read(text);
    expect(entries.map(({ object }) => object)).toEqual(items);
    expect(entries.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(Math.max(...entries.map(({ document }) => document.text.length))).toBeLessThan(4 * filler.length);
    const lines = text.split("\n");
    const found = entries.map((entry) => {
      const { line, column, endColumn } = spanAt(entry.document, entry.locate(["metadata", "name"]));
      return lines[line - 1].slice(column - 1, endColumn - 1).replaceAll('"', "");
    });
    expect(found).toEqual(names(entries));
  });

  it("has no limit on its size", async () => {
    function* input() {
      yield "kind: ConfigMapList\napiVersion: v1\nitems:\n";
      for (let index = 0; index < 700; index++) yield `- metadata: {name: a}\n  data:\n    a: |\n      ${filler}\n`;
    }
    const entries = await read(input());
    expect([entries.length, new Set(entries.map(({ object }) => object.kind))]).toEqual([700, new Set(["ConfigMap"])]);
  });

  it("is followed by the next document", async () => {
    expect(names(await read(`${yaml()}---\n${toYaml(item("x"))}`)).slice(-2)).toEqual(["c44", "cx"]);
    expect(names(await read(JSON.stringify(kubectlList) + JSON.stringify(item("x")))).slice(-2)).toEqual(["c44", "cx"]);
  });

  it("lets an item refer to an anchor in an earlier one", async () => {
    const text = yaml().replace("name: c7\n", "name: &first c7\n").replace("name: c44\n", "name: *first\n");
    expect(names(await read(text)).slice(-2)).toEqual(["c43", "c7"]);
  });

  it("reports a broken item at its line, and reads the others", async () => {
    const text = yaml().replace("name: c7\n", "name: @c7\n");
    const entries = await read(text);
    expect(names(entries).slice(6, 9)).toEqual(["c6", "syntax", "c8"]);
    expect(text.split("\n")[entries[7].error.line - 1]).toContain("@c7");
  });

  it("takes JSON that is only good as YAML, as kubectl does", async () => {
    const entries = await read(JSON.stringify(kubectlList).replace('"c7"}', '"c7",}'));
    expect(entries.map(({ object }) => object)).toEqual(items);
  });

  it("is not cut at a list that is not its items", async () => {
    const other = { apiVersion: "v1", kind: "Template", objects: items };
    expect((await read(JSON.stringify(other))).map(({ object }) => object)).toEqual([other]);
    const text = `apiVersion: v1\nkind: List\nitems:\n${yamlItems(items.slice(0, 2))}others:\n${yamlItems(items)}`;
    expect(names(await read(text))).toEqual(["c0", "c1"]);
  });

  it("is no List without a kind, so that its end is not valid", async () => {
    const entries = await read(yaml().replace("kind: List\n", ""));
    expect(entries.at(-1).object).toMatchObject({ apiVersion: "v1", items: expect.any(Array) });
    expect(entries.at(-1).object.kind).toBeUndefined();
  });
});
