import { describe, expect, it } from "vitest";
import { folderWith, kubewright } from "./run.js";
import { configMap, documents, runtimeClass, validate } from "./samples.js";

const frozen = (metadata, value) => configMap(metadata, `immutable: true\ndata: {key: ${value}}\n`);
const against = (before, after, ...flags) =>
  validate(["--against", "old", ...flags, "-"], { cwd: folderWith({ "old/a.yaml": before }), input: after });
const compare = (files, path = "new") => validate(["--against", "old", path], { cwd: folderWith(files) });

describe("pairing", () => {
  it("refuses a change to an immutable field, and takes new objects", () => {
    const after = documents(runtimeClass("a", "runc"), runtimeClass("b"), runtimeClass("c", "runc"));
    const { statuses, results, paired } = against(documents(runtimeClass("b"), runtimeClass("a")), after);
    expect({ statuses, paired }).toEqual({ statuses: "invalid valid valid", paired: 2 });
    expect(results[0].issues).toMatchObject([{ code: "update/rule", field: "handler", line: 5 }]);
  });

  it("pairs by namespace, where none is the default one", () => {
    const after = [frozen("name: a, namespace: default", "new"), frozen("name: a, namespace: other", "new")];
    expect(
      against(frozen("name: a", "old"), documents(...after, frozen("name: a, namespace: default", "old"))).statuses,
    ).toBe("invalid valid valid");
  });

  it("takes the namespace of either side from -n, and says when that is wanted", () => {
    const [placed, unplaced] = [frozen("name: a, namespace: shop", "old"), frozen("name: a", "new")];
    expect(against(placed, unplaced, "-n", "shop").status).toBe(1);
    expect(against(unplaced, placed, "-n", "shop").status).toBe(1);
    expect(against(placed, unplaced).results[0].issues).toMatchObject([
      { code: "update/not-compared", message: expect.stringContaining('"shop"') },
    ]);
  });

  it("ignores the namespace of a kind that has none", () => {
    const stray = runtimeClass("a", "runc").replace("name: a", "name: a\n  namespace: shop");
    expect(against(runtimeClass("a"), stray).results[0].issues).toContainEqual(
      expect.objectContaining({ code: "update/rule" }),
    );
  });

  it("pairs each of many namesakes with the one in its own namespace", () => {
    const all = (value) =>
      documents(...Array.from({ length: 3000 }, (_, n) => frozen(`name: a, namespace: n${n}`, value(n))));
    const before = all((n) => `v${n}`);
    const after = all((n) => (n === 7 ? "other" : `v${n}`));
    expect(against(before, after)).toMatchObject({ paired: 3000, summary: { invalid: 1 } });
  });
});

describe("one name in several folders", () => {
  const old = { "old/prod/app.yaml": frozen("name: a", "prod"), "old/test/app.yaml": frozen("name: a", "test") };

  it("pairs by relative path, also after a file is renamed", () => {
    const files = {
      ...old,
      "new/prod/web.yaml": frozen("name: a", "prod"),
      "new/test/app.yaml": frozen("name: a", "prod"),
    };
    expect(compare(files)).toMatchObject({ statuses: "valid invalid", paired: 2 });
    expect(compare(files, "new/prod")).toMatchObject({ statuses: "valid", paired: 1 });
    expect(compare(files, "new/test/app.yaml").statuses).toBe("invalid");
  });

  it("takes a new environment for new, and a moved object for the same", () => {
    const files = { "old/prod/app.yaml": frozen("name: a", "prod"), "new/eu/app.yaml": frozen("name: a", "eu") };
    expect(compare(files).statuses).toBe("invalid");
    expect(compare({ ...files, "new/prod/app.yaml": frozen("name: a", "prod") })).toMatchObject({
      statuses: "valid valid",
      paired: 1,
    });
  });

  it("does not guess where no path decides", () => {
    const { results } = validate(["--against", "old", "-"], { cwd: folderWith(old), input: frozen("name: a", "prod") });
    expect(results).toMatchObject([{ status: "valid", issues: [{ code: "update/not-compared" }] }]);
  });
});

describe("never green without having compared", () => {
  it.each(["text", "json", "junit", "tap", "sarif", "github"])(
    "counts the pairs, and warns of none, in %s",
    (format) => {
      const cwd = folderWith({ "old.yaml": runtimeClass("a") });
      const run = (name) =>
        kubewright(["validate", "-o", format, "--against", "old.yaml", "-"], { cwd, input: runtimeClass(name) });
      const { stdout, stderr } = run("a");
      expect(stdout + stderr).toMatch(/Paired 1 object|"paired":1/);
      expect(run("b")).toMatchObject({ status: 0, stderr: expect.stringContaining("warning: no object was paired") });
    },
  );

  it("fails on no pair with --warnings-as-errors", () => {
    expect(against(runtimeClass("a"), runtimeClass("b"), "--warnings-as-errors").status).toBe(1);
  });

  it("lets a change repair what could never have been created", () => {
    expect(against(runtimeClass("a", "Run_sc"), runtimeClass("a"))).toMatchObject({
      status: 0,
      paired: 0,
      results: [{ issues: [{ code: "update/not-compared" }] }],
    });
  });

  it.each([
    ["broken YAML", "a: [\n"],
    ["a document past a limit", `apiVersion: v1\nkind: List\nitems: ${"[".repeat(300)}${"]".repeat(300)}\n`],
  ])("exits 2 on %s on the old side, and still checks the rest", (_, unreadable) => {
    expect(against(documents(runtimeClass("a"), unreadable), runtimeClass("a", "runc"))).toMatchObject({
      status: 2,
      statuses: "invalid",
      failures: [{ file: "old/a.yaml" }],
    });
  });

  it("exits 2 if the old path is missing", () => {
    expect(kubewright(["validate", "--against", "absent", "-"], { cwd: folderWith({}) }).status).toBe(2);
  });
});
