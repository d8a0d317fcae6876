import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AppsV1Api, KubeConfig, Watch } from "@kubernetes/client-node";
import { attach, canRunLive, kubectl, kubernetesPrograms } from "@kubewright/servers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { configMap, DEPLOYMENTS, deployment, lamps, start, template } from "./support.js";

async function listening() {
  const { box } = await start();
  const folder = mkdtempSync(join(tmpdir(), "kubewright-sandbox-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const kubeconfig = join(folder, "kubeconfig");
  writeFileSync(kubeconfig, (await box.listen()).kubeconfig, { mode: 0o600 });
  return { folder, kubeconfig };
}

it("serves only a holder of its kubeconfig", async () => {
  const connection = await attach((await listening()).kubeconfig);
  onTestFinished(() => connection.close());
  expect((await connection.request("GET", "/version")).status).toBe(200);
  expect((await connection.request("GET", "/version", undefined, { authorization: "Bearer other" })).status).toBe(401);
});

it("works with @kubernetes/client-node", async () => {
  const config = new KubeConfig();
  config.loadFromFile((await listening()).kubeconfig);
  const apps = config.makeApiClient(AppsV1Api);
  const seen: string[] = [];
  const watching = await new Watch(config).watch(
    DEPLOYMENTS,
    {},
    (type) => seen.push(type),
    () => {},
  );
  const web = { namespace: "default", name: "web" };
  await apps.createNamespacedDeployment({ ...web, body: deployment() });
  await apps.patchNamespacedDeployment({ ...web, body: [{ op: "replace", path: "/spec/replicas", value: 3 }] });
  expect((await apps.readNamespacedDeploymentScale(web)).spec.replicas).toBe(3);
  await apps.deleteNamespacedDeployment(web);
  await expect(apps.readNamespacedDeployment(web)).rejects.toMatchObject({ code: 404 });
  await vi.waitFor(() => expect(seen).toEqual(["ADDED", "MODIFIED", "DELETED"]), 30_000);
  watching.abort();
});

describe.runIf(await canRunLive(kubernetesPrograms()))("kubectl", () => {
  it("gets, applies, patches and deletes with its default flags", async () => {
    const target = { ...(await listening()), programs: await kubernetesPrograms() };
    const run = (line: string, ...objects: object[]) => kubectl(target as never, line, objects);
    expect(await run("apply --server-side", deployment(), lamps)).toContain("deployment.apps/web serverside-applied");
    await run('patch deploy web -p {"spec":{"replicas":3}}');
    await expect(run("apply --server-side", deployment({ replicas: 2 }))).rejects.toThrow("kubectl-patch");
    await expect(run("create", deployment({ replica: 2 }))).rejects.toThrow('did you mean "replicas"');

    const containers = [{ name: "web", image: "web:2" }];
    await run("apply", deployment({ template: { ...template, spec: { containers } } }));
    expect(await run("get deploy web -o jsonpath={.spec.replicas},{..image}")).toBe("3,web:2");
    await run("apply --server-side", { apiVersion: "example.com/v1", kind: "Lamp", metadata: { name: "desk" } });
    expect(await run("get all,lamps")).toMatch(/deployment.apps\/web[\s\S]*lamp.example.com\/desk/);
    const list = (item: object) => ({ apiVersion: "v1", kind: "List", items: [item] });
    expect(await run("apply --server-side", list(configMap("listed")))).toContain("listed serverside-applied");
    await expect(run("apply --server-side", list({ ...configMap("odd"), dat: {} }))).rejects.toThrow(".dat");
    await run("delete deploy web");
    await expect(run("get deploy web")).rejects.toThrow("NotFound");
  });
});
