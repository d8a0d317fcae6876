import { dirname } from "node:path";
import { canRunLive, program } from "@kubewright/servers";
import { describe, expect, it } from "vitest";
import { deployment, exampleWith, run, type Where } from "./repository-support.js";
import { folderWith } from "./run.js";

const PRIVILEGED = deployment("image: web:1\nsecurityContext:\n  privileged: true");
const NEEDS_SETTINGS = deployment("image: web:1\nenvFrom:\n  - configMapRef: { name: settings }");
const SETTINGS = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: settings }\n";
const BASELINE = `apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: { pod-security.kubernetes.io/enforce: baseline }
`;

const inFolder = (files): Where => ({ cwd: folderWith(files) });

async function preflight(commandLine: string, where: Where) {
  const { status, stdout, stderr } = await run(["preflight", "--output=json", ...commandLine.split(" ")], where);
  expect(stdout, stderr).not.toBe("");
  const report = JSON.parse(stdout);
  const issues = report.results.flatMap(({ file, issues }) =>
    issues.map((issue) => `${issue.file ?? file}:${issue.line} ${issue.severity} ${issue.code}`),
  );
  return { ...report, status, issues };
}

it("fails on the template's line where validate passes, with one result for each input", async () => {
  const where = inFolder({ "web.yaml": PRIVILEGED, "platform/shop.yaml": BASELINE });
  expect((await run(["validate", "web.yaml"], where)).status).toBe(0);
  expect(await preflight("--existing platform -n shop web.yaml", where)).toMatchObject({
    status: 1,
    results: [{ kind: "Deployment", status: "invalid" }],
    issues: ["web.yaml:14 error admission/pod-security"],
  });
});

it.each(["text", "junit", "tap", "sarif", "github"])("gives the finding in the %s report", async (format) => {
  const where = inFolder({ "web.yaml": PRIVILEGED });
  const { status, stdout } = await run(["preflight", "--pod-security=baseline", "-o", format, "."], where);
  expect(status).toBe(1);
  expect(stdout).toContain("its Pods would be refused");
});

it("calls what is absent an error only with --complete", async () => {
  const where = inFolder({ "web.yaml": NEEDS_SETTINGS, "held.yaml": SETTINGS });
  const outcome = (status, ...severities) => ({
    status,
    issues: severities.map((severity) => `web.yaml:14 ${severity} links/missing-object`),
  });
  expect(await preflight("web.yaml", where)).toMatchObject(outcome(0, "warning"));
  expect(await preflight("--complete web.yaml", where)).toMatchObject(outcome(1, "error"));
  expect(await preflight("--complete --existing held.yaml web.yaml", where)).toMatchObject(outcome(0));
});

it("takes its settings from kubewright.yaml, and no existing object for an input", async () => {
  const where = inFolder({
    "kubewright.yaml": "existing: [platform]\nnamespace: shop\n",
    "platform/shop.yaml": BASELINE,
    "web.yaml": PRIVILEGED,
  });
  expect(await preflight(".", where)).toMatchObject({ status: 1, results: [{ kind: "Deployment" }] });
});

it("judges environments apart", async () => {
  const where = inFolder({
    "staging/web.yaml": NEEDS_SETTINGS,
    "staging/settings.yaml": SETTINGS,
    "production/web.yaml": NEEDS_SETTINGS,
  });
  expect((await preflight("--complete .", where)).issues).toEqual([
    "production/web.yaml:14 error links/missing-object",
  ]);
});

describe("a Kustomize base that is not built", () => {
  const versions = { "web.yaml": deployment(), "web-next.yaml": deployment("image: web:2") };

  it.each([
    ["a file that no kustomization uses", { "kustomization.yaml": "resources: [web.yaml]" }],
    [
      "another overlay's base",
      {
        "now/kustomization.yaml": "resources: [../web.yaml]",
        "next/kustomization.yaml": "resources: [../web-next.yaml]",
      },
    ],
  ])("does not clash with %s in its folder, as plain files do", async (_, kustomizations) => {
    expect((await preflight(".", inFolder(versions))).issues).toEqual(["web.yaml:4 error links/duplicate-name"]);
    const report = await preflight("--no-render .", inFolder({ ...versions, ...kustomizations }));
    expect(report).toMatchObject({ status: 0, issues: [], environments: { length: 2 } });
  });

  it("does not clash with another folder's version of a cluster-wide object, though its namespace is unknown", async () => {
    const role = (name) => `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: reader, labels: { from: ${name} } }
`;
    const where = inFolder({
      "base/kustomization.yaml": "namespace: shop\nresources: [role.yaml]",
      "base/role.yaml": role("base"),
      "plain/role.yaml": role("plain"),
    });
    expect(await preflight("--no-render .", where)).toMatchObject({ issues: [], environments: ["base", "plain"] });
  });

  it("still meets the other bases of its folder", async () => {
    const where = inFolder({
      "kustomization.yaml": "resources: [web.yaml, settings.yaml]",
      "web.yaml": NEEDS_SETTINGS,
      "settings.yaml": SETTINGS,
      "web-next.yaml": NEEDS_SETTINGS.replace("web:1", "web:2"),
    });
    expect((await preflight("--no-render .", where)).issues).toEqual([]);
  });
});

it.each([
  ["an empty folder", {}, [], /no object/],
  ["a missing existing path", { "web.yaml": deployment() }, ["--existing", "absent"], /absent/],
  [
    "a broken existing file",
    { "web.yaml": deployment(), "held.txt": "a: [" },
    ["--existing", "held.txt"],
    /held\.txt:1/,
  ],
  ["a range that is none", { "web.yaml": deployment() }, ["--node-port-range", "high"], /30000-32767/],
  ["a connection without --from-cluster", { "web.yaml": deployment() }, ["--context", "live"], /--from-cluster/],
])("exits 2 on %s", async (_, files, flags, cause) => {
  const { status, stderr } = await run(["preflight", ...flags, "."], inFolder(files));
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(cause) });
});

const renderers = [program("helm", "kubernetes-helm"), program("kustomize")];

describe.runIf(await canRunLive(...renderers))("in a repository", () => {
  it("renders by default", async () => {
    const env = { PATH: (await Promise.all(renderers)).map((path) => dirname(path)).join(":") };
    expect((await preflight(".", { cwd: exampleWith(), env })).status).toBe(0);
    const { status, issues } = await preflight("--pod-security restricted .", { cwd: exampleWith(), env });
    expect(status).toBe(1);
    expect(issues).toContainEqual(
      expect.stringMatching(/^charts\/worker\/templates\/cron-job\.yaml.* error admission/),
    );
  });
});
