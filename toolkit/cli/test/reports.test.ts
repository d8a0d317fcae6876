import { XMLParser, XMLValidator } from "fast-xml-parser";
import { Parser } from "tap-parser";
import { describe, expect, it } from "vitest";
import { folderWith, kubewright } from "./run.js";
import { configMap, customResource, documents, runtimeClass, validate } from "./samples.js";

describe("text", () => {
  it("shows the place, the object, the field, the source and the totals", () => {
    const cwd = folderWith({
      "a.yaml": documents(configMap("name: a, namespace: shop", "data:\n  workers: 4\n"), customResource),
    });
    const { stdout } = kubewright(["validate", "--verbose", "--kubernetes-version", "1.34", "a.yaml"], { cwd });
    expect(stdout.split("\n")).toEqual([
      "a.yaml:5:12: error: ConfigMap shop/a [object/decode]",
      expect.stringMatching(/^ {2}data\.workers: must be a string/),
      "  5 |   workers: 4",
      "    |            ^",
      "",
      "a.yaml:7: skipped: Widget w (no definition of this kind)",
      expect.stringContaining("Skipped for want of a definition"),
      "  example.com/v1 Widget (1)",
      "2 objects checked as Kubernetes 1.34: 0 valid, 1 invalid, 1 skipped",
      "",
    ]);
  });

  it("cuts a long line around the marker", () => {
    const input = configMap("name: a", `data: {a: ${"x".repeat(5000)}, b: 4, c: ${"x".repeat(5000)}}\n`);
    const [, , source = "", marker = ""] = kubewright(["validate", "-"], { input }).stdout.split("\n");
    expect(source.length).toBeLessThan(140);
    expect(source.slice(marker.indexOf("^"))).toMatch(/^4, c:/);
  });
});

describe("positions", () => {
  it.each([
    ["data:\n  a: 1234 # why\n", [5, 6, 5, 10]],
    ["data: {a: 12, b: c}\n", [4, 11, 4, 13]],
    ["immutable: yes, it is\n", [4, 12, 4, 22]],
    ['immutable: "a \\" b"\n', [4, 12, 4, 20]],
    ["immutable: >\n  a\n  bc\n\ndata: {}\n", [4, 12, 6, 5]],
    ["some key: 1\r\n", [4, 1, 4, 9]],
    ["data: {a: b, a: c}\n", [4, 14, 4, 15]],
    ["data: [\n", [4, 7, 4, 8]],
  ])("have an end in %j", (rest, span) => {
    const [{ line, column, endLine, endColumn }] = validate(["-"], { input: configMap("name: a", rest) }).results[0]
      .issues;
    expect([line, column, endLine, endColumn]).toEqual(span);
  });

  it("have an end in JSON", () => {
    const input = '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a, b"}}';
    expect(validate(["-"], { input }).results[0].issues).toMatchObject([{ column: 64, endColumn: 70 }]);
  });
});

describe("a Secret's values", () => {
  const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n";
  const cases = [
    `${secret}data:\n  a: hunter2!\n`,
    `${secret}stringData:\n  a: 20262026\n`,
    `${secret}stringData: hunter2\n`,
    `${secret}stringdata: {a: hunter2}\n`,
    `${secret}stringData:\n  a: hunter2\n  a: hunter2\n`,
    `${secret}stringData:\n  a: "hunter2\n`,
    `${secret}stringData:\n  a: *hunter2\n`,
    `${secret}stringData:\n  a: |\n    hunter2\n  hunter2\n`,
    `${secret}stringData:\n  a: |\n-----BEGIN hunter2\nhunter2: [\n`,
    `${secret}stringData:\n  a: |\n---\nhunter2\n`,
    `${secret}stringData:\n  a: |\n---\n    apiVersion: v1\n    kind: Config\n    user: {token: hunter2\n`,
    `${secret}stringData:\n  a: |\n    b: c\n---\n    {apiVersion: v1, kind: Pod, metadata: {name: hunter_2}}\n`,
    `${secret}stringData:\n  a: |\n---\nkind: Config\n---\n  kind: Config\n  b: [hunter2\n`,
    `${secret}stringData:\n  a: "b\n---\nkind: Config\ntoken: hunter2: "\n`,
    `${secret}stringData: {a: b,hunter2,hunter2}\n`,
    `${secret}data: {a: hunter2}\n${configMap("name: b", "data: {}\n")}`,
    "{apiVersion: v1, kind: Secret, metadata: {name: A_}, stringData: {a: hunter2}}\n",
    '{"apiVersion":"v1","kind":"Secert","data":{"a":"hunter2"}}\n',
    '{"apiVersion":"v1","data":{"a":"hunter2"}}\n',
    "{apiVersion: v1, kind: SecretList, items: [{metadata: {name: A_}, data: {a: hunter2}}]}\n",
    "{apiVersion: v1, kind: List, items: [{kind: ConfigMap, apiVersion: v0}, {data: {a: hunter2}, kind: Secret}]}\n",
  ];

  it.each(["text", "json", "junit", "tap", "sarif", "github"])("stay out of the %s report", (format) => {
    const cwd = folderWith(Object.fromEntries(cases.map((text, index) => [`case-${index}.yaml`, text])));
    const names = cases.map((_, index) => `case-${index}.yaml`);
    const { stdout, stderr } = kubewright(["validate", "--output", format, ...names], { cwd });
    for (const name of names) expect(stdout).toContain(name);
    expect(stdout + stderr).not.toMatch(/hunter|20262026/);
  });
});

describe("users' text", () => {
  const file = "a,b: <&> %0A #1.yaml";
  const awkward = configMap('name: "x\\e[2J\\x9b\\u202e\\n::error::]]> # SKIP [a](b)"', '"k\\e\\n": 1\n');

  function report(format: string): string {
    const cwd = folderWith({ [file]: documents(awkward, runtimeClass("b"), customResource) });
    const { status, stdout } = kubewright(["validate", "--output", format, file, "absent.yaml"], { cwd });
    expect(status).toBe(2);
    expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    return stdout;
  }

  it("is escaped in text", () => expect(report("text")).toContain("ConfigMap x\\u001b[2J\\u009b\\u202e\\u000a::error"));

  it("survives JSON unchanged", () => {
    expect(JSON.parse(report("json")).results[0]).toMatchObject({
      file,
      name: expect.stringContaining("\x1b[2J\x9b\u202e\n"),
    });
  });

  it("leaves JUnit well-formed", () => {
    const xml = report("junit");
    expect(XMLValidator.validate(xml)).toBe(true);
    const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" });
    expect(parser.parse(xml).testsuites.testsuite).toMatchObject([
      {
        name: file,
        tests: "3",
        failures: "1",
        skipped: "1",
        testcase: [{ failure: {} }, { line: "6" }, { skipped: {} }],
      },
      { name: "absent.yaml", errors: "1" },
    ]);
  });

  it("starts no TAP directive", () => {
    const events = Parser.parse(report("tap"), { strict: true });
    expect(events.find(([type]) => type === "complete")).toMatchObject([
      "complete",
      { count: 4, fail: 2, skip: 1, plan: { end: 4 } },
    ]);
    expect(events.find(([type]) => type === "assert")?.[1].diag.issues[0]).toMatchObject({ line: 4, field: "k\x1b\n" });
  });

  it("makes a valid URI and no link in SARIF", () => {
    const [run] = JSON.parse(report("sarif")).runs;
    const [{ ruleId, message, locations }] = run.results;
    expect(locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: encodeURIComponent(file) },
      region: { startLine: 4, startColumn: 1, endLine: 4, endColumn: 8 },
    });
    expect(message.text).toContain("\\[a\\](b)");
    expect(ruleId).toBe("object/decode");
    const text = expect.objectContaining({ text: expect.stringMatching(/field/) });
    expect(run.tool.driver.rules).toEqual([{ id: ruleId, shortDescription: text, fullDescription: text, help: text }]);
    expect(run.invocations[0].executionSuccessful).toBe(false);
  });

  it("starts no GitHub command", () => {
    expect(report("github").split("\n")).toEqual([
      expect.stringMatching(/^::error file=a%2Cb%3A <&> %250A #1\.yaml,line=4,col=1,endColumn=8,title=[^:,]+::k/),
      "::error file=absent.yaml::no such file or directory",
      expect.stringMatching(/^3 objects/),
      "",
    ]);
  });
});
