import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check, deployment, run } from "./repository-support.js";
import { folderWith } from "./run.js";
import { configMap, customResource, documents, runtimeClass } from "./samples.js";

const bad = runtimeClass("a", "Run_sc");

describe("kubewright.yaml", () => {
  const flowSchema =
    "apiVersion: flowcontrol.apiserver.k8s.io/v1beta3\nkind: FlowSchema\nmetadata: {name: a}\nspec: {priorityLevelConfiguration: {name: a}}\n";

  it("holds what the flags do, by path, wherever the command is run, and gives way to flags", async () => {
    const cwd = folderWith({
      "repo/kubewright.yaml":
        "kubernetesVersion: 1.32\nignore: drafts\nskip:\noverrides:\n  - {path: ./old/, kubernetesVersion: 1.30}\n",
      "repo/old/a.yaml": flowSchema,
      "repo/new/a.yaml": flowSchema,
      "repo/drafts/a.yaml": bad,
    });
    const statuses = async (line: string, folder = "") =>
      (await check(line, { cwd: join(cwd, folder) })).results.map(({ status }) => status);
    expect(await statuses("repo")).toEqual(["invalid", "valid"]);
    expect(await statuses("a.yaml", "repo/old")).toEqual(["valid"]);
    expect(await statuses("--kubernetes-version=1.31 repo")).toEqual(["valid", "valid"]);
    expect(await statuses("--no-config repo")).toEqual(["invalid", "invalid", "invalid"]);
  });

  it("turns feature gates on and off by path", async () => {
    const scaler = `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  minReplicas: 0
  maxReplicas: 1
  metrics: [{type: External, external: {metric: {name: a}, target: {type: Value, value: 1}}}]
`;
    const cwd = folderWith({
      "kubewright.yaml": `kubernetesVersion: 1.34
featureGates: {HPAScaleToZero: true}
overrides: [{path: production, featureGates: {HPAScaleToZero: false}}]`,
      "staging/a.yaml": scaler,
      "production/a.yaml": scaler,
    });
    expect((await check(".", { cwd })).places).toEqual(["production/a.yaml:6 spec.minReplicas"]);
  });

  it("is itself validated, with each fault at its line", async () => {
    const text =
      "kubernetesVersoin: 1\nrender: maybe\ncrd: run.ts\nbaseline: ../a.json\nsilence:\n  - code: object/rul\n  - reason: none\noverrides:\n  - kubernetesVersion: latest\nvalues: ../a.yaml\n";
    const { status, stderr } = await run(["validate", "."], { cwd: folderWith({ "kubewright.yaml": text }) });
    expect(status).toBe(2);
    for (const fault of [
      ':1: kubernetesVersoin: is not known; did you mean "kubernetesVersion"?',
      ":2: render: must be true or false",
      ":3: crd[0]: must not be a module",
      ":4: baseline: must lie in the folder of this file",
      ':6: silence[0].code[0]: no issue has this code; did you mean "object/rule"?',
      ":7: silence[1]: needs a code",
      ":9: overrides[0].path: is required",
      ":10: values[0]: must lie in the folder of this file",
      ":9: overrides[0].kubernetesVersion: takes a release such as 1.34",
    ])
      expect(stderr).toContain(`kubewright.yaml${fault}`);
  });

  it("is not mistaken for a manifest of that name", async () => {
    expect((await check(".", { cwd: folderWith({ "kubewright.yaml": bad }) })).places).toEqual([
      "kubewright.yaml:5 handler",
    ]);
  });

  it("says when it is too new to read", async () => {
    const { stderr } = await run(["validate", "."], { cwd: folderWith({ "kubewright.yaml": "version: 2\nnew: 1" }) });
    expect(stderr).toContain("version 2 needs a newer kubewright");
  });
});

describe("silencing", () => {
  it("goes by code, field, kind and path, counts, and names what is stale", async () => {
    const cwd = folderWith({
      "kubewright.yaml": `silence:
  - {code: object/*, kind: RuntimeClass, path: legacy}
  - {field: "spec.template.spec.containers[*].ports"}
  - {kind: Service}
`,
      "legacy/a.yaml": bad,
      "a.yaml": bad,
      "web.yaml": deployment("image: a\nports: [{containerPort: 0}]", "  replicas: -1\n"),
    });
    expect(await check(".", { cwd })).toMatchObject({
      places: ["a.yaml:5 handler", "web.yaml:14 spec.replicas"],
      silenced: 2,
      stale: ["kubewright.yaml:4"],
    });
    expect((await check("legacy", { cwd })).stale).toBeUndefined();
  });

  it("goes by a comment on a line, above a key, or above a document", async () => {
    const text = documents(
      runtimeClass("A", "Run_sc # kubewright-ignore: object/rule"),
      configMap("name: b", "# kubewright-ignore: object/decode\ndata:\n  a: 1\nimmutable: 1\n"),
      `# kubewright-ignore\n${runtimeClass("C", "Run_sc")}`,
      runtimeClass("d", "Run_sc # kubewright-ignore: api/removed"),
    );
    expect(await check(".", { cwd: folderWith({ "a.yaml": text.replaceAll("\n", "\r\n") }) })).toMatchObject({
      places: ["a.yaml:4 metadata.name", "a.yaml:13 immutable", "a.yaml:26 handler"],
      silenced: 4,
      stale: ["a.yaml:26"],
    });
  });

  it("hides nothing behind an error that ends the check", async () => {
    const cwd = folderWith({
      "kubewright.yaml": "silence: [{code: [object/decode, kind/unknown]}]",
      "a.yaml": documents(`${bad}extra: 1\n`, "apiVersion: v1\nkind: Lamp\nmetadata: {name: a}\n"),
    });
    expect(await check(".", { cwd })).toMatchObject({
      places: ["a.yaml:5 handler"],
      summary: { valid: 0, skipped: 1 },
    });
  });
});

describe("a baseline", () => {
  it("lets old faults pass wherever they move, fails on new ones, and names those that are gone", async () => {
    const cwd = folderWith({ "a.yaml": bad, "other/b.yaml": bad });
    expect(await check("--update-baseline .", { cwd })).toMatchObject({ status: 0, silenced: 2 });
    writeFileSync(join(cwd, "a.yaml"), documents(runtimeClass("b", "Run_sc"), bad));
    writeFileSync(join(cwd, "other/b.yaml"), runtimeClass("a"));
    expect(await check(".", { cwd })).toMatchObject({
      status: 1,
      places: ["a.yaml:5 handler"],
      stale: ["kubewright-baseline.json: other/b.yaml RuntimeClass a handler [object/rule]"],
    });

    const names = () =>
      JSON.parse(readFileSync(join(cwd, "kubewright-baseline.json"), "utf8")).findings.map(
        ({ file }: { file: string }) => file,
      );
    expect((await check("--update-baseline other absent", { cwd })).status).toBe(2);
    expect(names()).toEqual(["a.yaml", "other/b.yaml"]);
    await check("--update-baseline other", { cwd });
    expect(names()).toEqual(["a.yaml"]);
  });

  it("opens in its first format", async () => {
    const finding = {
      file: "a.yaml",
      kind: "RuntimeClass",
      name: "a",
      code: "object/rule",
      field: "handler",
      reason: "FieldValueInvalid",
      count: 1,
    };
    const cwd = folderWith({ "a.yaml": bad, "known.json": JSON.stringify({ version: 1, findings: [finding] }) });
    expect(await check("--baseline=known.json a.yaml", { cwd })).toMatchObject({ status: 0, silenced: 1 });
  });
});

it("--fail-on-empty fails a pipe with nothing in it", async () => {
  const cwd = folderWith({});
  expect(await check("--fail-on-empty -", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no object"),
  });
  expect((await check("--fail-on-empty -", { cwd, input: runtimeClass("a") })).status).toBe(0);
});

it("--skip takes a whole group", async () => {
  const input = documents(bad, customResource, configMap("name: A"));
  const { results } = await check("--fail-on-skipped --skip=node.k8s.io/*,example.com/* -", {
    cwd: folderWith({}),
    input,
  });
  expect(results.map(({ status }) => status)).toEqual(["skipped", "skipped", "invalid"]);
});
