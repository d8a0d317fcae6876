import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toYaml } from "@kubewright/manifests";
import { canRunLive, kubernetesPrograms, startApiServer } from "@kubewright/servers";
import { describe, expect, it, onTestFinished } from "vitest";
import { folderWith, kubewright, modulesLoadedBy } from "./run.js";
import { validate } from "./samples.js";

function definition(size: object = { type: "integer", maximum: 3 }, kind = "Lamp") {
  const schema = { openAPIV3Schema: { type: "object", properties: { size } } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${kind.toLowerCase()}s.example.com` },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind, plural: `${kind.toLowerCase()}s` },
      versions: [
        { name: "v1", served: true, storage: true, schema },
        { name: "v1beta1", served: true, storage: false, deprecated: true, deprecationWarning: "Use v1.", schema },
        { name: "v1alpha1", served: false, storage: false, schema },
      ],
    },
  };
}

const withRule = (rule: string) => definition({ type: "integer", "x-kubernetes-validations": [{ rule }] });
const lamp = (size: unknown, version = "v1", kind = "Lamp") => ({
  apiVersion: `example.com/${version}`,
  kind,
  metadata: { name: "desk" },
  size,
});
const folder = (files: Record<string, object[]>) => ({
  cwd: folderWith(Object.fromEntries(Object.entries(files).map(([name, objects]) => [name, toYaml(objects)]))),
});
const statuses = (...args: Parameters<typeof validate>) => validate(...args).results.map(({ status }) => status);

describe("validate", () => {
  it("takes definitions from files and folders, and checks nothing else in them", () => {
    const where = folder({
      "crds/a/lamp.yaml": [definition(), lamp(9)],
      "a.yaml": [lamp(3), { ...lamp(4), metadata: { name: "hall" } }],
    });
    for (const path of ["crds", "crds/a/lamp.yaml"]) {
      const { status, results } = validate(["--crd", path, "a.yaml"], where);
      expect(status).toBe(1);
      expect(results).toMatchObject([{ status: "valid" }, { issues: [{ field: "size", line: 11, column: 7 }] }]);
    }
  });

  it("parses only what it needs of a large set, where the later definition still wins", () => {
    const bulky = (kind) => definition({ type: "integer", description: "x".repeat(600_000) }, kind);
    const broken = { ...definition(undefined, "Sofa"), spec: { group: "other.example", names: { kind: "Sofa" } } };
    const sofa = { ...lamp(1, "v1", "Sofa"), apiVersion: "other.example/v1" };
    const strict = definition({ type: "integer", maximum: 3, description: "x".repeat(600_000) });
    const where = folder({
      "crds.yaml": [
        bulky("Lamp"),
        bulky("Chair"),
        strict,
        { ...broken, metadata: { name: "sofas.other.example" }, note: "x".repeat(600_000) },
      ],
      "a.yaml": [lamp(4), lamp(1, "v1", "Chairs")],
      "b.yaml": [sofa],
    });
    expect(validate(["--crd", "crds.yaml", "a.yaml"], where).results).toMatchObject([
      { status: "invalid" },
      { status: "skipped", issues: [{ message: 'has no definition; did you mean "Chair"?' }] },
    ]);
    expect(validate(["--crd", "crds.yaml", "b.yaml"], where)).toMatchObject({
      status: 2,
      failures: [{ file: "crds.yaml", message: expect.stringMatching(/^line \d+: /) }],
    });
  });

  it("uses a definition among the inputs, wherever it stands, before one from --crd", () => {
    const where = folder({
      "a.yaml": [lamp(4)],
      "z.yaml": [definition()],
      "old.yaml": [definition({ type: "integer" })],
    });
    expect(statuses(["--crd", "old.yaml", "a.yaml"], where)).toEqual(["valid"]);
    expect(statuses(["--crd", "old.yaml", "a.yaml", "z.yaml"], where)).toEqual(["invalid", "valid"]);
    expect(statuses(["-"], { input: toYaml([lamp(4), definition()]) })).toEqual(["invalid", "valid"]);
  });

  it("refuses a version that is not served, warns of a deprecated one, and skips a kind it was not given", () => {
    const objects = [lamp(1, "v1alpha1"), lamp(1, "v2"), lamp(1, "v1beta1"), lamp(1, "v1", "Lamps")];
    const { results } = validate(
      ["--crd", "crd.yaml", "a.yaml"],
      folder({ "crd.yaml": [definition()], "a.yaml": objects }),
    );
    expect(results.map(({ status, issues }) => `${status}: ${issues[0]?.message}`)).toEqual([
      'invalid: the definition of Lamp does not serve version "v1alpha1"; it serves example.com/v1, example.com/v1beta1',
      'invalid: the definition of Lamp has no version "v2"; it serves example.com/v1, example.com/v1beta1',
      "valid: Use v1.",
      'skipped: has no definition; did you mean "Lamp"?',
    ]);
  });

  it("runs transition rules under --against", () => {
    const where = folder({
      "crd.yaml": [withRule("self >= oldSelf")],
      "old.yaml": [lamp(2)],
      "a.yaml": [lamp(1), lamp(3)],
    });
    expect(statuses(["--crd", "crd.yaml", "a.yaml"], where)).toEqual(["valid", "valid"]);
    expect(statuses(["--crd", "crd.yaml", "--against", "old.yaml", "a.yaml"], where)).toEqual(["invalid", "valid"]);
  });

  it("refuses a definition whose rule does not compile, and says that its resources were not checked by it", () => {
    const { results } = validate(["-"], { input: toYaml([withRule("self > limit"), lamp(1)]) });
    expect(results).toMatchObject([
      { status: "invalid", issues: [{ message: expect.stringContaining('"limit" is not declared') }] },
      {
        status: "valid",
        issues: [{ severity: "warning", message: expect.stringContaining('"self > limit" was not checked') }],
      },
    ]);
  });

  it.each([
    ["missing.yaml", "missing.yaml: no such file"],
    ["a.yaml", "there is no CustomResourceDefinition in a.yaml"],
    [
      "odd.yaml",
      /odd\.yaml:\d+: spec\.versions\[0]\.schema\.openAPIV3Schema\.properties\.size\.maximum must be a number/,
    ],
    ["beta.yaml", 'beta.yaml:1: apiVersion must be "apiextensions.k8s.io/v1"'],
  ])("does not start when --crd is %s", (path, message) => {
    const where = folder({
      "a.yaml": [lamp(1)],
      "odd.yaml": [definition({ maximum: "3" })],
      "beta.yaml": [{ ...definition(), apiVersion: "apiextensions.k8s.io/v1beta1" }],
    });
    const { status, stdout, stderr } = kubewright(["validate", "--crd", path, "a.yaml"], where);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(message);
  });

  it("loads the schema checker and the CEL evaluator only for objects that need them", () => {
    const where = folder({ "plain.yaml": [definition()], "ruled.yaml": [withRule("self > 0")], "a.yaml": [lamp(1)] });
    const loads = (...args: string[]) => {
      const modules = modulesLoadedBy(["validate", ...args], where);
      return ["re2js", "@bufbuild"].filter((name) => modules.includes(name));
    };
    expect(loads("a.yaml")).toEqual([]);
    expect(loads("--crd", "plain.yaml", "a.yaml")).toEqual(["re2js"]);
    expect(loads("ruled.yaml")).toEqual(["re2js"]);
    expect(loads("--crd", "ruled.yaml", "a.yaml")).toEqual(["re2js", "@bufbuild"]);
  });
});

describe.runIf(await canRunLive(kubernetesPrograms()))("with a cluster", () => {
  it("validate reads its definitions, and apply compiles CEL before it sends anything", {
    timeout: 240_000,
  }, async () => {
    const server = await startApiServer();
    onTestFinished(() => server.stop());
    const where = folder({ "a.yaml": [lamp(1), lamp(0)], "bad.yaml": [withRule("self.x")] });
    const connection = ["--kubeconfig", server.kubeconfig];
    expect(kubewright(["apply", "bad.yaml", ...connection], where).stderr).toMatch(
      /does not compile.*nothing was changed/s,
    );

    const args = ["--crds-from-cluster", ...connection, "a.yaml"];
    expect(statuses(args, where)).toEqual(["skipped", "skipped"]);
    await server.request("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", withRule("self > 0"));
    expect(statuses(args, where)).toEqual(["valid", "invalid"]);
  });

  it("says why it cannot ask one", () => {
    const where = folder({ "a.yaml": [lamp(1)] });
    const run = (...flags: string[]) => kubewright(["validate", "a.yaml", "--kubeconfig", "missing", ...flags], where);
    expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("need --crds-from-cluster") });
    expect(run("--crds-from-cluster")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot read the cluster's"),
    });
  });
});

describe("generate", () => {
  const generate = (where: { cwd: string }, ...args: string[]) =>
    kubewright(["generate", "--out", "out", ...args], where);

  it("writes each served version, then only what has changed, and removes what is gone", () => {
    const where = folder({ "both.yaml": [definition(), definition(undefined, "Desk")], "one.yaml": [definition()] });
    const has = (path: string) => existsSync(join(where.cwd, "out/example.com", path));
    expect(generate(where, "both.yaml").stdout).toContain("4 files: 4 written");
    expect([has("v1/types.ts"), has("v1beta1/index.ts"), has("v1alpha1")]).toEqual([true, true, false]);
    expect(generate(where, "both.yaml").stdout).toContain("0 written, 4 unchanged");

    const folderOfV1 = join(where.cwd, "out/example.com/v1");
    writeFileSync(join(folderOfV1, "mine.ts"), "export {};\n");
    copyFileSync(join(folderOfV1, "types.ts"), join(folderOfV1, "shapes.ts"));
    expect(generate(where, "one.yaml").stdout).toContain("4 written, 0 unchanged, 1 removed");
    expect([has("v1/shapes.ts"), has("v1/types.ts"), has("v1/mine.ts")]).toEqual([false, true, true]);
  });

  it("writes nothing if that would replace a file or a link of the user's", () => {
    const where = folder({ "crd.yaml": [definition()] });
    const version = join(where.cwd, "out/example.com/v1");
    mkdirSync(version, { recursive: true });
    writeFileSync(join(version, "types.ts"), "// mine\n");
    symlinkSync(join(where.cwd, "elsewhere.ts"), join(version, "index.ts"));
    const { status, stderr } = generate(where, "crd.yaml");
    expect(status).toBe(2);
    expect(stderr).toMatch(/nothing was written.*index\.ts.*types\.ts/s);
    expect(readFileSync(join(version, "types.ts"), "utf8")).toBe("// mine\n");
    expect([existsSync(join(version, "shapes.ts")), existsSync(join(where.cwd, "elsewhere.ts"))]).toEqual([
      false,
      false,
    ]);
  });

  it("refuses a group that would lead out of the folder, and two definitions that differ", () => {
    const escaping = definition();
    escaping.spec.group = "../example.com";
    const where = folder({ "escaping.yaml": [escaping], "twice.yaml": [definition(), withRule("true")] });
    expect(generate(where, "escaping.yaml")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("spec.group must be"),
    });
    expect(generate(where, "twice.yaml")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is given twice"),
    });
  });
});
