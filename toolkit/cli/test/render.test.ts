import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { canRunLive, kubernetesPrograms, program, startApiServer } from "@kubewright/servers";
import { describe, expect, it, onTestFinished } from "vitest";
import { check, deployment, exampleWith, flux, run, variable } from "./repository-support.js";
import { folderWith } from "./run.js";
import { configMap } from "./samples.js";

const helm = program("helm", "kubernetes-helm");
const kustomize = program("kustomize");
const kubectl = kubernetesPrograms().then((programs) => programs.kubectl);

/** An environment whose PATH has these programs and no others. */
async function having(programs: Record<string, Promise<string>> = { helm, kustomize }): Promise<{ PATH: string }> {
  const folder = folderWith({});
  for (const [name, path] of Object.entries(programs)) symlinkSync(await path, join(folder, name));
  return { PATH: folder };
}

const BASE = "apps/shop/base/web.yaml";
const PATCH = "apps/shop/production/web.yaml";
const TEMPLATE = "charts/worker/templates/cron-job.yaml";
const CONTAINER = "spec.template.spec.containers[0]";

const chart = (name: string, template: string, values = "") => ({
  [`${name}/Chart.yaml`]: `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`,
  [`${name}/values.yaml`]: values,
  [`${name}/templates/a.yaml`]: template,
});

describe.runIf(await canRunLive(helm, kustomize, kubectl))("--render", () => {
  it("finds the roots of the example repository, and checks what they give in place of their files", async () => {
    const { status, results, chartFiles } = await check("--render .", { cwd: exampleWith(), env: await having() });
    const rendered = results.filter(({ kind }) => /Deployment|CronJob/.test(kind ?? ""));
    expect(rendered.map(({ root, file, namespace, name }) => `${root}: ${file} ${namespace}/${name}`).sort()).toEqual([
      `Application argocd/reports: ${TEMPLATE} reports/reports`,
      `HelmRelease shop/mailer: ${TEMPLATE} shop/mailer`,
      `Kustomization flux-system/shop-production: ${BASE} shop/web`,
      `Kustomization flux-system/shop-staging: ${BASE} shop-staging/web`,
    ]);
    expect({ status, chartFiles }).toEqual({ status: 0, chartFiles: undefined });
  });

  it("points at the base, patch, kustomization or template that set a field, once for each fault", async () => {
    const cwd = exampleWith(
      [BASE, "containerPort: 8080", "containerPort: 80800"],
      [PATCH, "memory: 256Mi", "memory: 1Gi"],
      ["apps/shop/staging/kustomization.yaml", "value: 1", "value: -1"],
      ["apps/shop/base/kustomization.yaml", "CURRENCY=EUR", "THE CURRENCY=EUR"],
      ["clusters/staging/shop.yaml", "DOMAIN: staging", "DOMAIN: Staging"],
      [TEMPLATE, "restartPolicy: Never", "restartPolicy: Always"],
    );
    const env = await having();
    const { places, repeated } = await check("--render .", { cwd, env });
    expect(places.sort()).toEqual([
      "apps/shop/base/kustomization.yaml:11 data[THE CURRENCY]",
      `${BASE}:13 ${CONTAINER}.ports[0].containerPort`,
      `${BASE}:27 spec.rules[0].host`,
      `${PATCH}:15 ${CONTAINER}.resources.requests`,
      "apps/shop/staging/kustomization.yaml:11 spec.replicas",
      `${TEMPLATE}:13 spec.jobTemplate.spec.template.spec.restartPolicy`,
    ]);
    expect(repeated).toBe(2);
    const { stdout } = await run(["validate", "--render", "charts"], { cwd, env });
    expect(stdout).toMatch(
      /^charts\/worker\/templates\/cron-job.yaml:13:11: .*\n.*\n {2}rendered \| +restartPolicy: Always\n/,
    );
  });

  it("follows a name that an overlay spoils to its kustomization", async () => {
    const cwd = folderWith({
      "base/kustomization.yaml": "resources: [a.yaml]",
      "base/a.yaml": configMap("name: a"),
      "one/kustomization.yaml": "resources: [../base]\nnamePrefix: One_",
      "two/kustomization.yaml": "resources: [../base]\n\nnamespace: Two",
    });
    const { places } = await check("--render .", { cwd, env: await having({ kubectl }) });
    expect(places).toEqual(["one/kustomization.yaml:2 metadata.name", "two/kustomization.yaml:3 metadata.namespace"]);
  });

  it("applies what one Flux Kustomization patches into another, and its variables", async () => {
    const inner = flux("postBuild: {substituteFrom: [{kind: ConfigMap, name: counts}]}\ntargetNamespace: shop", "any");
    const cwd = folderWith({
      "cluster/apps.yaml": flux(
        `path: ./apps\npatches: [{target: {kind: Kustomization}, patch: ${JSON.stringify(inner)}}]`,
      ),
      "cluster/counts.yaml": configMap("name: counts", 'data: {COUNT: "-2"}'),
      "apps/web.yaml": flux("path: ./web", "web"),
      "web/web.yaml": deployment(`image: ${variable("IMAGE:=web")}`, `  replicas: ${variable("COUNT")}\n`),
    });
    const { results, places, messages } = await check("--render .", { cwd, env: await having() });
    expect(results.filter(({ kind }) => kind === "Deployment")).toMatchObject([{ namespace: "shop" }]);
    expect({ places, messages }).toEqual({
      places: ["web/web.yaml:13 spec.replicas"],
      messages: expect.stringContaining("-2"),
    });
  });

  it("renders a chart for the release, with the values files given", async () => {
    const name =
      '{{ .Values.name }}-{{ .Capabilities.KubeVersion.Minor }}-{{ .Capabilities.APIVersions.Has "batch/v1/CronJob" }}';
    const cwd = folderWith({ ...chart("web", configMap(`name: ${name} `), "name: a"), "-b,c.yaml": "name: b" });
    const { results } = await check("--render --kubernetes-version=1.32 --values=-b,c.yaml web", {
      cwd,
      env: await having(),
    });
    expect(results).toMatchObject([{ name: "b-32-true", status: "valid" }]);
  });

  it("takes a HelmRelease's chart from --charts, and names one that it cannot find", async () => {
    const release = (name: string) => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: ${name}}
spec: {chart: {spec: {chart: ${name}, sourceRef: {kind: HelmRepository}}}, values: {size: 1}}
`;
    const charts = folderWith(chart("web", configMap("name: a", "data: {size: {{ .Values.size }} }")));
    const cwd = folderWith({ "web.yaml": release("web"), "db.yaml": release("db") });
    const { places, unrendered } = await check(`--render --charts ${charts} .`, { cwd, env: await having() });
    expect(places).toEqual([expect.stringMatching(/web\/templates\/a.yaml:4 data.size$/)]);
    expect(unrendered).toMatchObject([{ name: "HelmRelease db", file: "db.yaml" }]);
  });

  it("exits 2 with the cause of each failure, and checks the other roots", async () => {
    const cwd = folderWith({
      ...chart("broken", '{{ required "a name is needed" .Values.name }}'),
      ...chart("good", configMap("name: a")),
      "secret/kustomization.yaml": "secretGenerator: [{name: a, literals: [word=hunter2, oops]}]",
    });
    const { status, summary, failures, stderr } = await check("--render .", { cwd, env: await having() });
    expect({ status, valid: summary.valid }).toEqual({ status: 2, valid: 1 });
    expect(failures).toEqual([
      { file: "secret", message: expect.stringContaining("literal") },
      { file: "broken", message: expect.stringContaining("a name is needed") },
    ]);
    expect(stderr).not.toContain("hunter2");

    const without = await check("--render .", { cwd, env: await having({}) });
    expect(without.stderr).toMatch(/neither kustomize nor kubectl is installed.*\n.*helm is not installed/);
  });

  it("ends a run that takes too long", async () => {
    const cwd = folderWith(chart("slow", "{{ range until 99999 }}{{ range until 99999 }}{{ end }}{{ end }}"));
    const { status, stderr } = await check("--render --render-timeout=200ms .", { cwd, env: await having() });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("did not finish within 0.2 s") });
  });

  it("fetches a remote base only when asked", async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(configMap(`name: a${requests++}`))).listen(
      0,
      "127.0.0.1",
    );
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/a.yaml?token=hunter2`;
    const cwd = folderWith({
      "a/kustomization.yaml": `resources: ["${url}"]`,
      "b/kustomization.yaml": `Resources: ["${url}"]`,
    });
    const env = await having();
    const { status, stderr } = await check("--render .", { cwd, env });
    expect({ status, requests }).toEqual({ status: 2, requests: 0 });
    expect(stderr).toContain("--allow-remote");
    expect(stderr).not.toContain("hunter2");
    expect((await check("--render --allow-remote a", { cwd, env })).results).toMatchObject([
      { name: "a0", status: "valid" },
    ]);
  });

  it("runs no plugin, takes no name for a flag, and reads nothing outside the repository", async () => {
    const outside = folderWith({ "key.txt": "a" });
    const exec = "config.kubernetes.io/function: 'exec: {path: /usr/bin/touch, args: [ran]}'";
    const cwd = folderWith({
      "plugin/kustomization.yaml": "generators: [exec.yaml]",
      "plugin/exec.yaml": `apiVersion: example.com/v1\nkind: Run\nmetadata:\n  name: a\n  annotations:\n    ${exec}\n`,
      "flux.yaml": flux("path: ./reader"),
      "reader/kustomization.yaml": `configMapGenerator: [{name: a, files: [${outside}/key.txt]}]`,
      ...chart("web", configMap("name: a")),
      "argo.yaml":
        "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: a}\nspec: {source: {path: web, helm: {releaseName: --help}}}",
    });
    const { failures } = await check("--render .", { cwd, env: await having() });
    expect(
      failures.map(({ message }) => /plugins disabled|outside the repository|release name/.exec(message)?.[0]).sort(),
    ).toEqual(["outside the repository", "plugins disabled", "release name"]);
    expect(existsSync(join(cwd, "plugin/ran"))).toBe(false);
  });

  it("uses the comments and annotations in piped output", async () => {
    const cwd = exampleWith(
      [PATCH, "replicas: 4", "replicas: -4"],
      ["apps/shop/production/kustomization.yaml", "patches:", "buildMetadata: [originAnnotations]\npatches:"],
      [TEMPLATE, "name: worker", "name: Worker"],
    );
    const env = { HOME: cwd, KUBECONFIG: join(cwd, "absent") };
    const built = execFileSync(await kustomize, ["build", "apps/shop/production"], { cwd, env });
    const templated = execFileSync(await helm, ["template", "a", "charts/worker"], { cwd, env });
    const { places } = await check("--placeholders -", { cwd, input: `${built}${templated}` });
    expect(places).toEqual([`${PATCH}:6 spec.replicas`, `${TEMPLATE}:15 spec.jobTemplate.${CONTAINER}.name`]);
  });

  it("serves the cluster commands, as does -k", { timeout: 240_000 }, async () => {
    const server = await startApiServer();
    onTestFinished(() => server.stop());
    const cwd = folderWith({
      ...chart(
        "web",
        configMap("name: {{ .Release.Name }}-{{ .Release.Namespace }}-{{ .Capabilities.KubeVersion.Minor }} "),
      ),
      "base/kustomization.yaml": "resources: [a.yaml]",
      "base/a.yaml": configMap("name: a"),
      "unused/kustomization.yaml": "kind: Component\nresources: [b.yaml]",
      "unused/b.yaml": configMap("name: b"),
      "live/kustomization.yaml": "resources: [../base]\nnamePrefix: live-",
    });
    const env = await having();
    const command = (line: string) =>
      run([...line.split(" "), "-n", "kube-public", "--kubeconfig", server.kubeconfig], { cwd, env });
    const stored = async () => {
      const args = ["--kubeconfig", server.kubeconfig, "-n", "kube-public", "get", "configmaps", "-o", "json"];
      const { items } = JSON.parse(execFileSync(await kubectl, args, { encoding: "utf8", env: { HOME: cwd } }));
      return items.map(({ metadata }: { metadata: { name: string; annotations?: object } }) => [
        metadata.name,
        metadata.annotations,
      ]);
    };
    expect(await command("apply --render .")).toMatchObject({ status: 0, stderr: "" });
    expect(await stored()).toEqual([
      ["live-a", undefined],
      ["web-kube-public-34", undefined],
    ]);
    expect(await command("diff -k live")).toMatchObject({ status: 0 });
    expect(await command("delete -k live")).toMatchObject({ status: 0 });
    expect(await stored()).toEqual([["web-kube-public-34", undefined]]);
  });
});
