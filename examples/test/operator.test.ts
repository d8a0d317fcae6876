import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Deployment } from "@kubewright/apps-v1";
import { type Cluster, connect, isForbidden, isInvalid } from "@kubewright/client";
import { Event, Secret, Service } from "@kubewright/core-v1";
import { sandbox } from "@kubewright/sandbox";
import { canRunLive, freePorts, kubeconfigOfAccount, kubernetesPrograms, startApiServer } from "@kubewright/servers";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { manifests } from "../operator/deploy.js";
import { Site } from "../operator/site.js";

const cwd = join(import.meta.dirname, "..");
const timeout = 300_000;
const patiently = { timeout: 120_000 };
const read = (path: string) => readFileSync(join(cwd, path), "utf8");
const merge = (body) => ({ type: "merge", body }) as const;
const LEASES = { apiVersion: "coordination.k8s.io/v1", kind: "Lease", plural: "leases", namespaced: true };
const exists = { until: () => true };

it("is a whole operator in under 100 lines", () => {
  const source = ["site", "site-controller", "main"].map((name) => read(`operator/${name}.ts`)).join("");
  expect(source.split("\n").length).toBeLessThan(100);
});

it("is what the manual shows", () => {
  const page = read("../docs/operators.md");
  for (const name of readdirSync(join(cwd, "operator")))
    expect(page).toContain(`// ${name}\n${read(`operator/${name}`)}\`\`\``);
});

it("has manifests that pass preflight, in a cluster that holds nothing else", { timeout }, () => {
  const command = [
    "node_modules/@kubewright/cli/bundle/kubewright.js",
    "preflight",
    "--complete",
    "--warnings-as-errors",
  ];
  const run = spawnSync(process.execPath, [...command, "operator/deploy.ts"], { cwd, env: {}, encoding: "utf8" });
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining(`${manifests.length} valid`) });
});

async function inSandbox() {
  const box = await sandbox({ kubernetesVersion: "1.34" });
  await box.cluster.applyAll(manifests);
  const folder = mkdtempSync(join(tmpdir(), "kubewright-operator-"));
  const kubeconfig = join(folder, "kubeconfig");
  writeFileSync(kubeconfig, (await box.listen()).kubeconfig, { mode: 0o600 });
  return { cluster: box.cluster, kubeconfig, stop: () => box.close().then(() => rmSync(folder, { recursive: true })) };
}

async function onRealServer() {
  // With this plugin, as in OpenShift, setting an owner takes rights of its own.
  const server = await startApiServer({
    extraFlags: ["--enable-admission-plugins=OwnerReferencesPermissionEnforcement"],
  });
  const cluster = await connect({ kubeconfig: server.kubeconfig });
  await cluster.applyAll(manifests);
  const kubeconfig = await kubeconfigOfAccount(server, { name: "site-operator", namespace: "site-operator" });
  const asOperator = await connect({ kubeconfig });
  await expect(asOperator.list(Secret).next()).rejects.toSatisfy(isForbidden);
  // The server learns of roles through a watch.
  await vi.waitFor(() => asOperator.list(Site).next(), patiently);
  await vi.waitFor(() => asOperator.find(LEASES, "site-operator"), patiently);
  return { cluster, kubeconfig, stop: () => server.stop() };
}

const places = [{ name: "a sandbox", start: inSandbox }];
if (await canRunLive(kubernetesPrograms()))
  places.push({ name: "a real server, under its own RBAC rules", start: onRealServer });

describe.each(places)("on $name", { timeout }, ({ start }) => {
  let place: Awaited<ReturnType<typeof start>>;
  let cluster: Cluster;
  let operator: ChildProcess;
  let ended: Promise<unknown[]>;
  let port: number;

  beforeAll(async () => {
    place = await start();
    cluster = place.cluster;
    [port] = await freePorts(1);
    const env = { KUBECONFIG: place.kubeconfig, HEALTH_PORT: String(port) };
    operator = spawn(process.execPath, ["dist/operator/main.js"], { cwd, env });
    ended = Promise.all([once(operator, "close").then(([status]) => status), text(operator.stderr)]);
  }, timeout);
  afterAll(async () => {
    operator?.kill("SIGKILL");
    await place?.stop();
  });

  async function deploy(name: string, spec = {}) {
    const site = await cluster.apply(
      Site.create({ metadata: { name }, spec: { image: "example.com/web:1", ...spec } }),
    );
    await cluster.wait(Site, name, { until: ({ status }) => status !== undefined });
    return site;
  }

  it("answers its probes", async () => {
    const probe = async (path: string) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
    await expect.poll(() => probe("/readyz"), patiently).toBe(200);
    expect(await probe("/healthz")).toBe(200);
  });

  it("gives a site a Deployment and a Service, which it owns", async () => {
    const resources = { limits: { memory: "64Mi" } };
    const { uid } = (await deploy("shop", { resources })).metadata;
    const metadata = { ownerReferences: [{ kind: "Site", uid, controller: true }] };
    const template = { spec: { containers: [{ image: "example.com/web:1", resources }] } };
    expect(await cluster.get(Deployment, "shop")).toMatchObject({ metadata, spec: { replicas: 1, template } });
    expect(await cluster.get(Service, "shop")).toMatchObject({ metadata, spec: { ports: [{ port: 80 }] } });
  });

  it("puts back what is changed or deleted, and follows the site's scale", async () => {
    await deploy("blog");
    await cluster.patch(Deployment, "blog", merge({ spec: { replicas: 9 } }));
    await cluster.wait(Deployment, "blog", { until: ({ spec }) => spec.replicas === 1 });
    const { uid } = (await cluster.get(Service, "blog")).metadata;
    await cluster.delete(Service, "blog");
    expect((await cluster.wait(Service, "blog", exists)).metadata.uid).not.toBe(uid);
    await cluster.scale(Site, "blog", 3);
    await cluster.wait(Deployment, "blog", { until: ({ spec }) => spec.replicas === 3 });
  });

  it("reports the rollout in a condition and in Events", async () => {
    await deploy("wiki");
    // Neither place runs Pods, so the test reports their part.
    const status = { observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 };
    await cluster.patch(Deployment, "wiki", merge({ status }), { subresource: "status" });
    expect((await cluster.wait(Site, "wiki")).status).toMatchObject({
      replicas: 1,
      conditions: [{ type: "Ready", status: "True", reason: "Up", observedGeneration: 1 }],
    });
    async function reasons() {
      const found = [];
      for await (const event of cluster.list(Event, { fieldSelector: "involvedObject.name=wiki" }))
        found.push(event.reason);
      return found.sort();
    }
    await expect.poll(reasons, patiently).toEqual(["RollingOut", "Up"]);
  });

  it.each([
    ["1st", { image: "a" }],
    ["bad", { image: "a", replicas: -1 }],
    ["bad", { image: "a", resources: { limits: { cpu: "two" } } }],
  ])("refuses the site %s with %j, as its kind does", async (name, spec) => {
    const site = { apiVersion: Site.apiVersion, kind: Site.kind, metadata: { name }, spec };
    await expect(cluster.create(site, { validate: false })).rejects.toSatisfy(isInvalid);
    expect(Site.validate(site).valid).toBe(false);
  });

  it("ends at SIGTERM, having logged no failure, and gives up its Lease", async () => {
    operator.kill("SIGTERM");
    expect(await ended).toEqual([0, expect.stringMatching(/^info Holding the Lease .*\n$/)]);
    const { namespace } = await connect({ kubeconfig: place.kubeconfig });
    expect((await cluster.get(LEASES, "site-operator", { namespace })).spec).toMatchObject({ holderIdentity: "" });
  });
});
