import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Deployment } from "@kubewright/apps-v1";
import { type Cluster, connect } from "@kubewright/client";
import { Pod } from "@kubewright/core-v1";
import { parseManifests } from "@kubewright/manifests";
import { Ingress } from "@kubewright/networking-v1";
import { canRunLive, kubernetesPrograms, startApiServer } from "@kubewright/servers";
import { describe, expect, it, onTestFinished } from "vitest";
import * as app from "../web-app/app.js";

const cwd = join(import.meta.dirname, "..");
const timeout = 300_000;

/** Runs the command with only this environment, so that it can find no other cluster. */
async function kubewright(args: string[], env = {}) {
  const child = spawn(process.execPath, ["node_modules/@kubewright/cli/bundle/kubewright.js", ...args], { cwd, env });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout, stderr };
}

/** No kubelet and no ingress controller run here, so the test reports their part. */
async function bringUp(cluster: Cluster): Promise<void> {
  const subresource = "status";
  await cluster.wait(Ingress, "storefront", { until: () => true });
  const balanced = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } };
  await cluster.patch(Ingress, "storefront", { type: "merge", body: { status: balanced } }, { subresource });
  for await (const { object } of cluster.watch(Pod)) {
    const status = { conditions: [{ type: "Ready", status: "True" as const }] };
    await cluster.patch(Pod, object.metadata.name, { type: "merge", body: { status } }, { subresource });
    return;
  }
}

it("renders the web app as the objects that it exports", { timeout }, async () => {
  const { stdout } = await kubewright(["render", "web-app/app.ts"]);
  expect(new Set(parseManifests(stdout).map(({ object }) => object))).toEqual(new Set(Object.values(app)));
  expect((await kubewright(["validate", "--warnings-as-errors", "web-app/app.ts", "web-app/sale.ts"])).status).toBe(0);
});

describe.runIf(await canRunLive(kubernetesPrograms()))("in a cluster", () => {
  it("is applied, applied again with no change, diffed, patched and deleted", { timeout }, async () => {
    const server = await startApiServer();
    onTestFinished(() => server.stop());
    await server.startControllerManager(["deployment-controller", "replicaset-controller"]);
    const cluster = await connect({ kubeconfig: server.kubeconfig, namespace: "web-shop" });
    const run = (line: string, env = {}) => kubewright([...line.split(" "), "--kubeconfig", server.kubeconfig], env);
    const succeeded = (words: string) => ({ status: 0, stderr: "", stdout: expect.stringContaining(words) });
    const spec = async () => (await cluster.get(Deployment, "storefront")).spec;

    const [applied] = await Promise.all([run("apply --wait web-app/app.ts"), bringUp(cluster)]);
    expect(applied).toEqual(succeeded("\n8 created\nDeployment web-shop/storefront ready\n"));

    const versions = () =>
      Promise.all(Object.values(app).map(async (object) => (await cluster.get(object)).metadata.resourceVersion));
    const before = await versions();
    expect(await run("apply web-app/app.ts")).toEqual(succeeded("\n8 unchanged\n"));
    expect(await run("diff web-app/app.ts")).toEqual({ status: 0, stdout: "", stderr: "" });

    const diff = await run("diff web-app/app.ts", { STOREFRONT_VERSION: "2.5.0" });
    expect([diff.status, ...(diff.stdout.match(/^[-+] .*/gm) ?? [])]).toEqual([
      1,
      expect.stringMatching(/^- +image: .*2\.4\.1$/),
      expect.stringMatching(/^\+ +image: .*2\.5\.0$/),
    ]);
    expect(await versions()).toEqual(before);

    const original = await spec();
    expect(await run("apply --field-manager sale web-app/sale.ts")).toEqual(succeeded("1 configured"));
    expect(await spec()).toEqual({ ...original, replicas: 6 });
    expect(await run("delete --field-manager sale web-app/sale.ts")).toEqual(succeeded("1 released"));
    expect(await spec()).toEqual(original);

    expect(await run("delete web-app/app.ts")).toEqual(succeeded("\n8 deleted\n"));
    const { namespace, ...inside } = app;
    for (const object of Object.values(inside)) await expect(cluster.get(object)).rejects.toThrow("not found");
    expect((await cluster.get(namespace)).status?.phase).toBe("Terminating");
  });
});
