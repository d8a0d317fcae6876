import { describe, expect, it } from "vitest";
import { folderWith, kubewright } from "./run.js";
import { configMap, customResource, documents, runtimeClass, validate } from "./samples.js";

const mixed = documents(runtimeClass("a"), runtimeClass("b", "Run_sc"), customResource, runtimeClass("c"));

describe("verdicts", () => {
  it("gives one result for each object, in order, with positions", () => {
    const { status, results, summary } = validate(["a.yaml"], { cwd: folderWith({ "a.yaml": mixed }) });
    expect(status).toBe(1);
    expect(summary).toEqual({ valid: 2, invalid: 1, skipped: 1 });
    expect(results[1]).toEqual({
      file: "a.yaml",
      line: 7,
      apiVersion: "node.k8s.io/v1",
      kind: "RuntimeClass",
      name: "b",
      status: "invalid",
      issues: [
        {
          severity: "error",
          code: "object/rule",
          field: "handler",
          reason: "FieldValueInvalid",
          message: expect.any(String),
          line: 11,
          column: 10,
          endLine: 11,
          endColumn: 16,
        },
      ],
    });
  });

  it("counts a list's items singly, and reads on after a broken document", () => {
    const list = "apiVersion: v1\nkind: ConfigMapList\nitems:\n- metadata: {name: a}\n- metadata: {name: c, nmae: b}\n";
    const { statuses, results } = validate(["-"], { input: documents(list, "a: [\n", runtimeClass("a")) });
    expect(statuses).toBe("valid invalid invalid valid");
    expect(results.map(({ line }) => line)).toEqual([4, 5, 7, 9]);
    expect(results[1]?.issues).toMatchObject([{ field: "metadata.nmae", line: 5, column: 23 }]);
  });

  it.each([
    ["kind: ConfigMap\n", "apiVersion", "is required"],
    ["apiVersion: v1\nKind: ConfigMap\n", "kind", '"Kind"'],
    ["apiVersion: 1\nkind: ConfigMap\n", "apiVersion", "must be a string"],
    ["apiVersion: v1\nkind: ConfigMpa\n", "kind", '"ConfigMap"'],
    ["apiVersion: v1\nkind: List\n", "items", "is required"],
    ["apiVersion: autoscaling/v1\nkind: Scale\nmetadata: {name: a}\n", "kind", "cannot be created"],
    ["apiVersion: a.b/c/d\nkind: Widget\n", "apiVersion", "group/version"],
  ])("refuses %j, as kubectl does", (input, field, message) => {
    const { results } = validate(["-"], { input });
    expect(results[0]?.issues).toContainEqual(
      expect.objectContaining({ field, message: expect.stringContaining(message) }),
    );
  });

  it("refuses an object that is too large to send", () => {
    const input = `apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: b, args: [${"x".repeat(3_200_000)}]}]}`;
    expect(validate(["-"], { input }).results[0]?.issues).toMatchObject([{ reason: "FieldValueTooLong" }]);
  });

  it("refuses a short document that its aliases make too large", () => {
    const args = `[&a ${"x".repeat(50_000)}${", *a".repeat(70)}]`;
    const input = `apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: b, args: ${args}}]}`;
    expect(validate(["-"], { input }).results[0]?.issues).toMatchObject([{ reason: "FieldValueTooLong" }]);
  });

  it("takes a resourceVersion, which kubectl drops", () => {
    expect(validate(["-"], { input: configMap("name: a, resourceVersion: '5'") }).statuses).toBe("valid");
  });

  it("warns once of an object that a file repeats, whatever its version, and not across files", () => {
    const twice = documents(
      configMap("name: a"),
      configMap("name: a, namespace: b"),
      configMap("name: a, namespace: default"),
      configMap("name: a"),
    );
    const { results } = validate(["."], { cwd: folderWith({ "a.yaml": twice, "b.yaml": configMap("name: a") }) });
    expect(results.map(({ issues }) => issues.map(({ code }) => code))).toEqual([
      [],
      [],
      ["input/repeated-object"],
      [],
      [],
    ]);
  });

  it("exits 0 when there is nothing to check", () => {
    expect(kubewright(["validate", "-"], { input: "# none\n" })).toMatchObject({
      status: 0,
      stdout: "No objects found\n",
    });
  });
});

describe("flags", () => {
  it.each([
    [["--skip", "Other,RuntimeClass"], "skipped skipped skipped skipped", 0],
    [["--skip", "node.k8s.io/v2/RuntimeClass"], "valid invalid skipped valid", 1],
    [["--skip", "RuntimeClass", "--reject", "example.com/v1/Widget"], "skipped skipped invalid skipped", 1],
    [["--skip", "RuntimeClass", "--fail-on-skipped"], "skipped skipped invalid skipped", 1],
    [["--fail-fast"], "valid invalid", 1],
    [["--summary-only"], "", 1],
  ])("%j", (flags, statuses, status) => {
    expect(validate([...flags, "-"], { input: mixed })).toMatchObject({ statuses, status });
  });

  it("fails on a warning only with --warnings-as-errors", () => {
    const input = `${runtimeClass("a")}handler: runc\n`;
    expect(validate(["-"], { input })).toMatchObject({
      status: 0,
      results: [{ issues: [{ severity: "warning", line: 6 }] }],
    });
    expect(validate(["--warnings-as-errors", "-"], { input })).toMatchObject({ status: 1, statuses: "invalid" });
  });

  it("judges as the release given, however it is spelt", () => {
    const input =
      "apiVersion: networking.k8s.io/v1beta1\nkind: IngressClass\nmetadata: {name: a}\nspec: {controller: a.b/c}\n";
    for (const release of ["1.21", "v1.21", "1.21.0"]) {
      expect(validate(["--kubernetes-version", release, "-"], { input }).statuses).toBe("valid");
    }
    expect(validate(["-"], { input }).statuses).toBe("invalid");
  });

  it.each([
    [["--kubernetes-version", "latest", "-"], "such as 1.34"],
    [["--kubernetes-version", "1.99", "-"], "knows Kubernetes up to"],
    [["--output", "xml", "-"], "Allowed choices"],
    [["--output", "tap", "--summary-only", "-"], "text and json"],
    [["-", "-"], "only once"],
    [[], "missing required argument"],
  ])("exits 2 on %j", (args, message) => {
    expect(kubewright(["validate", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
