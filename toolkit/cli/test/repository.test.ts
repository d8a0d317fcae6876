import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { check, deployment, exampleWith, flux, run, variable } from "./repository-support.js";
import { folderWith } from "./run.js";
import { configMap, customResource, documents } from "./samples.js";

const BASE = "apps/shop/base/web.yaml";
const PATCH = "apps/shop/production/web.yaml";
const STAGING = "apps/shop/staging/kustomization.yaml";
const SOPS = "apps/shop/production/payments.sops.yaml";
const CONTAINER = "spec.template.spec.containers[0]";

describe("the example repository, with no flag and no other program", () => {
  it("is valid, and says what it passed over", async () => {
    const { status, stdout } = await run(["validate", "."], { cwd: exampleWith() });
    expect(stdout).toContain("Passed over 3 files of Helm charts; --render checks what they give");
    expect(stdout).toContain("12 objects checked as Kubernetes 1.33 and 1.34: 8 valid, 0 invalid, 4 skipped");
    expect(stdout).toMatch(/:\n {2}kustomize.toolkit.fluxcd.io\/v1 Kustomization \(2\)\n/);
    expect(status).toBe(0);
  });

  it("has each fault found where it is written, and nowhere else", async () => {
    const cwd = exampleWith(
      [BASE, "containerPort: 8080", "containerPort: 80800"],
      [PATCH, "replicas: 4", "replicsa: 4"],
      [PATCH, "$patch: delete", "$patch: remove"],
      [STAGING, "value: 1", "value: one"],
      [STAGING, "- ../base", "- ../base\n  - extra.yaml"],
      [SOPS, "name: payments", "name: Payments"],
    );
    expect((await check(".", { cwd })).places).toEqual([
      `${BASE}:13 ${CONTAINER}.ports[0].containerPort`,
      `${SOPS}:5 metadata.name`,
      `${PATCH}:13 ${CONTAINER}.env[0].$patch`,
      `${PATCH}:6 spec.replicsa`,
      `${STAGING}:6 resources[1]`,
      `${STAGING}:12 spec.replicas`,
    ]);
  });

  it("gives a file that is named alone the verdict that it has in its Git repository", async () => {
    const cwd = exampleWith();
    const base = "apps/shop/base/access.yaml";
    expect((await check(base, { cwd })).places).toEqual([`${base}:13 subjects[0].namespace`]);
    mkdirSync(`${cwd}/.git`);
    expect(await check(base, { cwd })).toMatchObject({ status: 0, summary: { valid: 2 } });
    const changed = await check(`--manifests-only ${PATCH} charts/worker/templates/cron-job.yaml`, { cwd });
    expect(changed).toMatchObject({ status: 0, summary: { valid: 1 }, chartFiles: 1 });
  });
});

describe("in a base", () => {
  const mergePatch = (container: string) => `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {template: {spec: {containers: [{name: web, ${container}}]}}}
`;
  const inline = (text: string, target = "") => `patches:\n  - patch: ${JSON.stringify(text)}\n    ${target}\n`;
  const noImage = deployment("args: []");
  const cases: Record<string, [base: string, kustomization: string, isMended: boolean]> = {
    "merge-patch": [noImage, inline(mergePatch("image: a")), true],
    "other-field": [noImage, inline(mergePatch("workingDir: /")), false],
    "other-object": [noImage, inline(mergePatch("image: a").replace("name: web", "name: db")), false],
    "any-name": [noImage, inline(mergePatch("image: a").replace("name: web", "name: _"), "target: {name: w.*}"), true],
    "json-patch": [
      noImage,
      inline("[{op: add, path: /spec/template/spec/containers/0/image, value: a}]", "target: {kind: Deployment}"),
      true,
    ],
    "no-such-target": [
      deployment(),
      inline("[{op: add, path: /a, value: b}]", "target: {group: apps, version: v1, kind: Service}"),
      true,
    ],
    "removed-field": [deployment("image: a\nold: 1"), inline(mergePatch("old: null")), true],
    replacement: [
      deployment("image: a\nimagePullPolicy: TO_BE_SET"),
      "replacements: [{targets: [{select: {kind: Deployment}, fieldPaths: ['spec.template.spec.containers.[name=web].imagePullPolicy']}]}]",
      true,
    ],
    variable: [configMap("name: $(NAME)"), "vars: [{name: NAME}]", true],
    "other-variable": [configMap("name: $(OTHER)"), "", false],
    prefix: [configMap("name: -a"), "namePrefix: b", true],
    "prefix-mends-no-capital": [configMap("name: A"), "namePrefix: b", false],
    namespace: [configMap("name: a, namespace: _"), "namespace: b", true],
    "labels-mend-no-mismatch": [deployment().replace("app: web", "app: db"), "commonLabels: {team: a}", false],
    "kustomize-dialect": [configMap("name: a, annotations: {port: 80}", "data: {a: yes}"), "", true],
    "old-line-ends": [configMap("name: a", "data: {a: yes}").replaceAll("\n", "\r"), "", true],
    "true-is-no-string": [configMap("name: a", "data: {a: true}"), "", false],
  };

  it("what a kustomization sets is unknown, and all else is still an error", async () => {
    const files = Object.entries(cases).flatMap(([name, [base, kustomization]]) => [
      [`${name}/base/object.yaml`, base],
      [`${name}/base/kustomization.yaml`, "resources: [object.yaml]"],
      [`${name}/overlay/kustomization.yaml`, `resources: [../base]\n${kustomization}`],
    ]);
    const { results } = await check(".", { cwd: folderWith(Object.fromEntries(files)) });
    const refused = results.filter(({ status }) => status !== "valid").map(({ file }) => file);
    const unmended = Object.entries(cases).flatMap(([name, [, , isMended]]) =>
      isMended ? [] : `${name}/base/object.yaml`,
    );
    expect(refused.sort()).toEqual(unmended.sort());
  });

  describe("that several overlays build on", () => {
    const overlay = (text = "") => `resources: [../base]\n${text}`;
    const placesWith = async (base: string, patch: string, other: string) => {
      const cwd = folderWith({
        "base/web.yaml": base,
        "base/kustomization.yaml": "resources: [web.yaml]",
        "one/kustomization.yaml": overlay(inline(mergePatch(patch))),
        "other/kustomization.yaml": other,
      });
      return (await check(".", { cwd })).places;
    };

    it.each([
      ["imagePullPolicy", "Always"],
      ["old", "null"],
    ])("a wrong %s is an error if one of them ships it", async (field, mended) => {
      const [base, patch] = [deployment(`image: a\n${field}: wrong`), `${field}: ${mended}`];
      expect(await placesWith(base, patch, overlay())).toEqual([`base/web.yaml:13 ${CONTAINER}.${field}`]);
      expect(await placesWith(base, patch, overlay(inline(mergePatch(patch))))).toEqual([]);
      expect(await placesWith(base, patch, "resources: [../one]")).toEqual([]);
      expect(await placesWith(base, patch, `kind: Component\n${overlay()}`)).toEqual([]);
    });

    it("a field may be absent if one of them gives it", async () => {
      expect(await placesWith(noImage, "image: a", overlay())).toEqual([]);
    });
  });

  it("so is what a component, a plugin or a Flux Kustomization sets", async () => {
    const cwd = folderWith({
      "a/web.yaml": noImage,
      "a/kustomization.yaml": "resources: [web.yaml]\ncomponents: [../image]",
      "image/kustomization.yaml": `kind: Component\n${inline(mergePatch("image: a"))}`,
      "b/web.yaml": noImage,
      "b/kustomization.yaml": "resources: [web.yaml]\ntransformers: [plugin.yaml]",
      "b/plugin.yaml": "apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: a}\npath: image.yaml",
      "b/image.yaml": mergePatch("image: a"),
      "c/web.yaml": noImage,
      "flux.yaml": flux(`path: ./c\n${inline(mergePatch("image: a"))}`),
    });
    expect(await check(".", { cwd })).toMatchObject({ places: [], summary: { valid: 5 } });
  });
});

it("a patch to a definition does not replace it", async () => {
  const head =
    "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: widgets.example.com}\n";
  const names = "group: example.com, names: {kind: Widget, plural: widgets}";
  const cwd = folderWith({
    "crd.yaml": `${head}spec: {${names}, scope: Cluster, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}`,
    "kustomization.yaml": "resources: [crd.yaml, widget.yaml]\npatches: [{path: names.yaml}]",
    "names.yaml": `${head}spec: {${names}}`,
    "widget.yaml": `${customResource}size: 1\n`,
  });
  expect((await check(".", { cwd })).places).toEqual(["widget.yaml:4 size"]);
});

it("passes over what configures a tool, but no broken manifest or kustomization", async () => {
  const cwd = folderWith({
    "skaffold.yaml": "apiVersion: skaffold/v4beta6\nkind: Config\nmetadata: {name: a}\n",
    "kind.yaml": "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\n",
    "kubeadm.yaml": documents(
      "apiVersion: kubeadm.k8s.io/v1beta4\nkind: InitConfiguration\n",
      "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\n",
    ),
    "editor.json": '{\n  // tabs\n  "a": 1\n  "b": 2\n}',
    "broken.yaml": configMap("name: ["),
    "app/kustomization.yaml": "resources: [\n",
  });
  const { results, passedOver } = await check(".", { cwd });
  expect(results.map(({ file, status }) => `${file} ${status}`)).toEqual([
    "app/kustomization.yaml invalid",
    "broken.yaml invalid",
  ]);
  expect(passedOver).toBe(5);
});

it("passes over a list that only embeds a manifest, but not a list of manifests", async () => {
  const object = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}";
  const cwd = folderWith({
    "playbook.yaml": `- hosts: localhost\n  tasks:\n    - k8s: {definition: ${object}}\n`,
    "operations.yaml": `- {op: add, path: /spec/template, value: ${object}}\n`,
    "objects.yaml": `- ${object}\n`,
    "dashes.yaml": "- apiVersion: v1\n- kind: ConfigMap\n",
    "no-spaces.yaml": "apiVersion:v1\nkind:ConfigMap\n",
  });
  const { results, passedOver } = await check(".", { cwd });
  expect(results.map(({ file, status }) => `${file} ${status}`)).toEqual([
    "dashes.yaml invalid",
    "no-spaces.yaml invalid",
    "objects.yaml invalid",
  ]);
  expect(passedOver).toBe(2);
});

describe("a variable", () => {
  const web = deployment("image: a", `  replicas: ${variable("COUNT")}\n`);

  it("is an error with a hint, or unknown under --placeholders", async () => {
    const cwd = folderWith({ "a.yaml": web, "b.yaml": configMap(`name: "${variable("A:=b")}"`, "data: {a: 1}") });
    expect((await check("a.yaml", { cwd })).messages).toContain("give --placeholders");
    expect((await check("--placeholders .", { cwd })).places).toEqual(["b.yaml:4 data.a"]);
  });

  it("is unknown where Flux has a postBuild, also later in a pipe", async () => {
    const cwd = folderWith({});
    const input = (spec: string) => documents(web, flux(spec));
    expect((await check("-", { cwd, input: input("postBuild: {substituteFrom: []}") })).status).toBe(0);
    expect((await check("-", { cwd, input: input("prune: true") })).status).toBe(1);
  });

  it("has the value that Flux gives it, with the type that it then has", async () => {
    const cwd = folderWith({
      "app/kustomization.yaml": "resources: [web.yaml, port.yaml]",
      "app/web.yaml": web,
      "app/port.yaml": configMap("name: a", `data:\n  port: "${variable("COUNT")}"\n  url: a:${variable("COUNT")}\n`),
      "flux.yaml": flux('path: ./app\npostBuild: {substitute: {COUNT: "3"}}'),
    });
    expect((await check(".", { cwd })).places).toEqual(["app/port.yaml:5 data.port"]);
  });
});

it("warns of a near miss of a built-in group, and of no other group", async () => {
  const types = [
    "networking.k8.io/v1 Ingress",
    "rbac.k8s.io/v1 Role",
    "apps.k8s.io/v1 Deployment",
    "apps.example.com/v1 Deployment",
    "networking.k8.io/v1 Lamp",
  ];
  const input = documents(
    ...types.map((type) => `apiVersion: ${type.replace(" ", "\nkind: ")}\nmetadata: {name: a}\n`),
  );
  const { status, messages } = await check("-", { cwd: folderWith({}), input });
  expect(messages.match(/(?<=did you mean ")[^"]+/g)).toEqual([
    "networking.k8s.io/v1",
    "rbac.authorization.k8s.io/v1",
    "apps/v1",
  ]);
  expect(status).toBe(0);
});

it("apply refuses an encrypted file before it looks for a cluster", async () => {
  const cwd = exampleWith();
  const { status, stderr } = await run(["apply", "--kubeconfig", "absent", SOPS], { cwd });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("encrypted with SOPS") });
});
