import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseManifests, toYaml } from "@kubewright/manifests";
import { typeErrors } from "@kubewright/testing/type-errors";
import { expect, it, vi } from "vitest";
import { folderWith, kubewright } from "./run.js";

vi.setConfig({ testTimeout: 60_000 });

const compilerOptions = {
  strict: true,
  noUnusedLocals: true,
  module: "nodenext",
  types: [],
  skipLibCheck: true,
  noEmit: true,
};

/** A project with these manifests, and every group package. */
function project(manifests: Record<string, object[]>) {
  const files = Object.fromEntries(Object.entries(manifests).map(([name, objects]) => [`in/${name}`, toYaml(objects)]));
  const cwd = folderWith({
    ...files,
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "package.json": '{"type":"module"}',
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(fileURLToPath(new URL("../../../packages", import.meta.url)), join(cwd, "node_modules/@kubewright"));
  return {
    cwd,
    run: (...flags: string[]) => kubewright(["import", "in", "--out", "out", ...flags], { cwd }),
    text: (name: string) => readFileSync(join(cwd, "out", name), "utf8"),
    render: (name: string) =>
      [...parseManifests(kubewright(["render", `out/${name}`], { cwd }).stdout)].map(({ object }) => object),
  };
}

const core = (kind: string, metadata: object, fields: object = {}) => ({ apiVersion: "v1", kind, metadata, ...fields });
// biome-ignore lint/suspicious/noTemplateCurlyInString: it must stay text
const CODE = '`);\\\r\n*/ ${process.exit(3)} "\\"\t\u2028\u202e\0 \n';

it("writes modules that compile, and render as the input does", () => {
  const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "web" };
  const objects = [
    core("Service", { name: "web" }, { spec: { ports: [{ port: 80 }] } }),
    core(
      "ConfigMap",
      { name: "9.lives" },
      { data: JSON.parse(`{"__proto__":"a","script":${JSON.stringify(CODE.repeat(4))}}`) },
    ),
    core("Service", { name: "web", namespace: "other" }, { spec: { type: "", ports: [{ port: 80 }] } }),
    ...["v1", "v2"].map((version) => ({
      apiVersion: `autoscaling/${version}`,
      kind: "HorizontalPodAutoscaler",
      metadata: { generateName: "a-" },
      spec: { scaleTargetRef, maxReplicas: 2 },
    })),
    { apiVersion: "example.com/v1", kind: CODE, metadata: { name: CODE }, [CODE]: [null, CODE], status: {} },
  ];
  const { cwd, run, text, render } = project({ "app.yaml": objects });
  const { status, stdout } = run();
  expect([status, stdout.trimEnd().split("\n").at(-1)]).toEqual([
    0,
    "npm install @kubewright/autoscaling-v1 @kubewright/autoscaling-v2 @kubewright/core-v1 zod",
  ]);
  expect(text("app.ts")).toContain('const webService = Service.create({ metadata: { name: "web" }, spec: ');
  expect(text("app.ts").replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Zl}\p{Bidi_Control}]/u);
  expect(typeErrors(pathToFileURL(cwd))).toBe("");
  expect(render("app.ts")).toEqual(objects);
});

it("drops what the server set, and keeps what the user chose", () => {
  const stored = (name: string, annotations?: object) => ({
    name,
    uid: "1",
    resourceVersion: "2",
    generation: 1,
    annotations,
  });
  const service = (metadata: object, clusterIP: string) =>
    core("Service", metadata, { spec: { clusterIP, ports: [{ port: 80 }] }, status: { loadBalancer: {} } });
  const applied = { "kubectl.kubernetes.io/last-applied-configuration": '{"spec":{"clusterIP":"10.0.0.2"}}' };
  const labels = { "batch.kubernetes.io/controller-uid": "1", "job-name": "once" };
  const spec = { restartPolicy: "Never", containers: [{ name: "a", image: "a" }] };
  const job = { apiVersion: "batch/v1", kind: "Job" };
  const { run, render } = project({
    "live.yaml": [
      service(stored("allocated"), "10.0.0.1"),
      service(stored("chosen", applied), "10.0.0.2"),
      service(stored("headless"), "None"),
      service({ name: "written" }, "10.0.0.3"),
      {
        ...job,
        metadata: { ...stored("once"), labels },
        spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
      },
    ],
  });
  expect(run().status).toBe(0);
  const expected = Object.entries({ allocated: undefined, chosen: "10.0.0.2", headless: "None", written: "10.0.0.3" });
  expect(render("live.ts")).toEqual([
    ...expected.map(([name, clusterIP]) => core("Service", { name }, { spec: { clusterIP, ports: [{ port: 80 }] } })),
    { ...job, metadata: { name: "once" }, spec: { template: { metadata: {}, spec } } },
  ]);
});

it("leaves the values of Secrets out, unless asked", () => {
  const data = { "tls.crt": btoa("Hunter2"), "tls.key": btoa("Hunter2") };
  const tls = core(
    "Secret",
    { name: "tls", annotations: { copy: "was Hunter2", team: "a" } },
    { type: "kubernetes.io/tls", data },
  );
  const misspelt = core("Secret", { name: "typo" }, { stringdata: { password: "Hunter2" } });
  const without = project({ "a.yaml": [tls], "b.yaml": [misspelt] });
  const { stdout, stderr } = without.run();
  expect(stdout + stderr + without.text("a.ts") + without.text("b.ts")).not.toMatch(/Hunter2|SHVudGVy/);
  expect(without.text("a.ts")).toContain('"data.tls.key"');
  expect(without.render("a.ts")).toEqual([
    core("Secret", { name: "tls", annotations: { team: "a" } }, { type: "kubernetes.io/tls" }),
  ]);

  const asked = project({ "a.yaml": [tls] });
  asked.run("--include-secrets");
  expect([asked.render("a.ts"), statSync(join(asked.cwd, "out/a.ts")).mode & 0o077]).toEqual([[tls], 0]);
});

it("says what is invalid, and loses none of it", () => {
  const objects = [core("ConfigMap", { name: "Bad" }, { dta: {} }), core("ConfigMop", { name: "a" })];
  const { run, render } = project({ "a.yaml": objects });
  const { status, stderr } = run();
  expect([status, stderr]).toEqual([1, expect.stringMatching(/a\.yaml:1:1: dta: .*\n.*did you mean "ConfigMap"/)]);
  expect(render("a.ts")).toEqual(objects);
});

it("gives each file a harmless name of its own, and overwrites nothing", () => {
  const names = ["a.d.yaml", "A-d.yml", "con.yaml", "-rf $(x)\n.yaml", "base/größe.yaml"];
  const { cwd, run, text } = project(
    Object.fromEntries(names.map((name) => [name, [core("Namespace", { name: "a" })]])),
  );
  mkdirSync(join(cwd, "out"));
  writeFileSync(join(cwd, "out/con-objects.ts"), "mine");
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("con-objects.ts") });
  expect([readdirSync(join(cwd, "out")), text("con-objects.ts")]).toEqual([["con-objects.ts"], "mine"]);

  expect(run("--out", "fresh").status).toBe(0);
  const written = readdirSync(join(cwd, "fresh"), { recursive: true, encoding: "utf8" }).map((name) =>
    name.toLowerCase(),
  );
  expect(written.sort()).toEqual(["a-d-2.ts", "a-d.ts", "base", "base/größe.ts", "con-objects.ts", "rf-x.ts"]);
});

it("prints one module without --out, and nothing if a document cannot be read", () => {
  const input = toYaml([core("Namespace", { name: "shop" })]);
  expect(kubewright(["import", "-", "--kubernetes-version", "v1.34.2"], { input }).stdout).toBe(
    `import { Namespace } from "@kubewright/core-v1";

const shopNamespace = Namespace.create({ metadata: { name: "shop" } }, { kubernetesVersion: "1.34" });

export default {
  shopNamespace,
};
`,
  );
  expect(kubewright(["import", "-"], { input: `${input}---\na: [` })).toMatchObject({ status: 1, stdout: "" });
});
