import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Deployment } from "@kubewright/apps-v1";
import { findKind } from "@kubewright/catalog";
import { ConfigMap, Pod, ServiceAccount } from "@kubewright/core-v1";
import { parseManifests } from "@kubewright/manifests";
import { type ApiServer, kubectl, program } from "@kubewright/servers";
import { expect, it } from "vitest";
import { isClusterError, isInvalid, isNotFound, isTimeout } from "../../../src/index.js";
import { collect, failure, inNewNamespace, noting } from "../../support/cluster.js";
import { base64 } from "../../support/files.js";
import { configMap, deployment } from "../../support/objects.js";
import { gateway } from "../../support/proxies.js";

const cpu = (amount: string) => ({ name: "app", image: "app:1", resources: { requests: { cpu: amount } } });
const pod = Pod.create({ metadata: { name: "a", labels: { app: "a" } }, spec: { containers: [cpu("1")] } });

export function everydayCalls(server: ApiServer): void {
  it("posts an Eviction and a TokenRequest to their parents", async () => {
    const front = await gateway(server);
    const cluster = await inNewNamespace(server, front);
    await cluster.create(ServiceAccount.create({ metadata: { name: "bot" } }));
    const request = {
      apiVersion: "authentication.k8s.io/v1",
      kind: "TokenRequest",
      metadata: { name: "bot" },
      spec: { audiences: [] },
    };
    expect(await cluster.create(request)).toMatchObject({ status: { token: expect.stringMatching(/^ey/) } });

    await cluster.create(pod);
    await cluster.patch(
      Pod,
      "a",
      { type: "merge", body: { status: { phase: "Running", conditions: [{ type: "Ready", status: "True" }] } } },
      { subresource: "status" },
    );
    const budget = await cluster.create({
      apiVersion: "policy/v1",
      kind: "PodDisruptionBudget",
      metadata: { name: "a" },
      spec: { minAvailable: 1, selector: {} },
    });
    await cluster.replace(
      {
        ...budget,
        status: { observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1 },
      },
      { subresource: "status" },
    );
    const eviction = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: "a" } };
    expect((await failure(cluster.create(eviction), isClusterError)).status?.code).toBe(429);
    expect(front.requests.filter((line) => line.includes("/eviction"))).toHaveLength(1);

    await cluster.delete(budget);
    await cluster.create(eviction);
    expect(await cluster.find(pod)).toBeUndefined();
    await failure(cluster.create(eviction), isNotFound);
    await failure(cluster.apply(eviction), isInvalid);
    await failure(cluster.get((await findKind("autoscaling/v1", "Scale")) ?? Pod, "a"), isInvalid);
  });

  it("writes the subresources resize, ephemeralcontainers and approval", async () => {
    const cluster = await inNewNamespace(server);
    await cluster.create(pod);
    await cluster.patch(
      Pod,
      "a",
      { type: "strategic", body: { spec: { containers: [cpu("2")] } } },
      { subresource: "resize" },
    );
    const live = await cluster.get(pod);
    const ephemeralContainers = [{ name: "debug", image: "tools:1" }];
    await cluster.replace(
      { ...live, spec: { ...live.spec, ephemeralContainers } },
      { subresource: "ephemeralcontainers" },
    );
    expect((await cluster.get(pod)).spec).toMatchObject({ containers: [cpu("2")], ephemeralContainers });

    const made = await promisify(execFile)(
      await program("openssl"),
      "req -new -newkey ed25519 -nodes -keyout - -subj /CN=a".split(" "),
    );
    const request = base64(made.stdout.slice(made.stdout.indexOf("-----BEGIN CERTIFICATE")));
    const spec = { request, signerName: "example.com/signer", usages: ["client auth"] };
    const signing = await cluster.create({
      apiVersion: "certificates.k8s.io/v1",
      kind: "CertificateSigningRequest",
      metadata: { name: "a" },
      spec,
    });
    const status = { conditions: [{ type: "Approved", status: "True" }] };
    expect(await cluster.replace({ ...signing, status }, { subresource: "approval" })).toMatchObject({ status });
  });

  it("warns of an object that is being deleted, and of a status that a patch cannot write", async () => {
    const { cluster, said } = await noting(server);
    const held = ConfigMap.create({ metadata: { name: "a", finalizers: ["example.com/hold"] } });
    await cluster.delete(await cluster.apply(held));
    await cluster.apply(held);
    expect(said("apply/being-deleted")).toHaveLength(1);

    await cluster.apply(deployment("web"));
    const status = { replicas: 2 };
    await cluster.apply(Deployment.patch({ metadata: { name: "web" }, status }));
    await cluster.patch(Deployment, "web", { type: "merge", body: { status } });
    await cluster.patch(Deployment, "web", { type: "json", body: [{ op: "add", path: "/status/replicas", value: 2 }] });
    expect(said("apply/status-ignored")).toHaveLength(3);
    await cluster.patch(Deployment, "web", { type: "merge", body: { status } }, { subresource: "status" });
    expect(said("apply/status-ignored")).toHaveLength(3);
  });

  it("does not wait for a claim that waits for its first consumer", async () => {
    const cluster = await inNewNamespace(server);
    const claimOf = async (volumeBindingMode: string) => {
      const name = volumeBindingMode.toLowerCase();
      await cluster.apply({
        apiVersion: "storage.k8s.io/v1",
        kind: "StorageClass",
        metadata: { name },
        provisioner: "example.com/disk",
        volumeBindingMode,
      });
      const spec = {
        storageClassName: name,
        accessModes: ["ReadWriteOnce"],
        resources: { requests: { storage: "1Gi" } },
      };
      return cluster.apply({ apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name }, spec });
    };
    expect(await cluster.wait(await claimOf("WaitForFirstConsumer"), { timeoutMs: 20_000 })).toMatchObject({
      status: { phase: "Pending" },
    });
    await failure(cluster.wait(await claimOf("Immediate"), { timeoutMs: 500 }), isTimeout);
  });

  it("sends a raw request, and none that would leave the server's URL", async () => {
    const cluster = await inNewNamespace(server);
    expect((await cluster.request({ path: "/readyz" })).text()).toBe("ok");
    const path = `/api/v1/namespaces/${cluster.namespace}/configmaps`;
    const created = await cluster.request({
      method: "POST",
      path,
      body: "metadata: {name: a}",
      headers: { "Content-Type": "application/yaml" },
    });
    expect([created.status, created.header("Content-Type")]).toEqual([201, "application/json"]);
    expect((await cluster.request({ path, query: { fieldSelector: "metadata.name=a" } })).json()).toMatchObject({
      items: [{}],
    });
    await failure(cluster.request({ path: `${path}/b` }), isNotFound);
    for (const stray of ["0/version", "/../version", "/%2e%2E/version"])
      await expect(cluster.request({ path: stray })).rejects.toThrow(TypeError);
  });

  it("lists the kinds that kubectl lists", async () => {
    const cluster = await inNewNamespace(server);
    const ours = (await cluster.resources()).map(({ plural, apiVersion }) =>
      [plural, ...apiVersion.split("/").slice(0, -1)].join("."),
    );
    expect(ours.sort()).toEqual(
      (await kubectl(server, `api-resources -o name --cache-dir ${server.folder}/fresh`)).trim().split("\n").sort(),
    );
  });

  it("lists metadata alone, and deletes by selector", async () => {
    const cluster = await inNewNamespace(server);
    for (const [name, tier] of Object.entries({ a: "old", b: "new", c: "old" }))
      await cluster.create(configMap(name, { k: "1" }, { tier }));
    await expect(cluster.deleteMatching(ConfigMap, { labelSelector: { matchLabels: {} } })).rejects.toThrow(
      "Give a selector",
    );
    expect(await cluster.deleteMatching(ConfigMap, { labelSelector: "tier=new", dryRun: true })).toHaveLength(1);
    expect(
      (await cluster.deleteMatching(ConfigMap, { labelSelector: "tier=old" })).map(({ metadata }) => metadata.name),
    ).toEqual(["a", "c"]);
    const { data, ...rest } = await cluster.get(ConfigMap, "b");
    expect(await collect(cluster.listMetadata(ConfigMap))).toEqual([rest]);
  });

  it("applies parsed manifests, and objects that were read back", async () => {
    const cluster = await inNewNamespace(server);
    for (const entry of parseManifests("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}"))
      await cluster.apply(entry);
    expect(await cluster.find(ConfigMap, "a")).toBeDefined();
    const web = await cluster.apply(deployment("web"));
    const scaled = { ...web, spec: { ...web.spec, replicas: 3 } };
    expect(await cluster.validate(scaled)).toEqual([]);
    expect((await cluster.diff(scaled)).changes).toHaveLength(1);
    expect((await cluster.apply(scaled)).spec.replicas).toBe(3);
  });

  it("says when a watch has given its first list, and lets the process end when it is closed", async () => {
    const cluster = await inNewNamespace(server);
    for (const name of "ab") await cluster.create(configMap(name));
    const script = `
      const { connect } = await import(${JSON.stringify(new URL("../../../dist/index.js", import.meta.url))});
      const cluster = await connect(${JSON.stringify({ kubeconfig: server.kubeconfig, namespace: cluster.namespace })});
      const onSynced = () => { console.log("synced"); setTimeout(() => events.return(), 200); };
      const events = cluster.watch(await cluster.resource("v1", "ConfigMap"), { onSynced });
      for await (const { object } of events) console.log(object.metadata.name);
      console.log("closed");`;
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], {
      env: {},
      timeout: 30_000,
    });
    expect(stdout).toBe("a\nb\nsynced\nclosed\n");
  });
}
