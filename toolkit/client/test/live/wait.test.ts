import { DaemonSet, Deployment, StatefulSet } from "@kubewright/apps-v1";
import { Job } from "@kubewright/batch-v1";
import { ConfigMap, Namespace, Node, PersistentVolume, PersistentVolumeClaim, Pod } from "@kubewright/core-v1";
import { ServiceCIDR } from "@kubewright/networking-v1";
import { canRunLive, kubernetesPrograms } from "@kubewright/servers";
import { beforeAll, describe, expect, it } from "vitest";
import { type Cluster, isNotFound, isTimeout, isWaitFailed } from "../../src/index.js";
import { collect, connectTo, failure, inNewNamespace, suiteServer } from "../support/cluster.js";
import { configMap, definition, deployment, podTemplate } from "../support/objects.js";
import { gateway } from "../support/proxies.js";

const CONTROLLERS = [
  "deployment",
  "replicaset",
  "statefulset",
  "daemonset",
  "job",
  "persistentvolume-binder",
  "service-cidr",
];

/** No node runs here, so this reports each new Pod's status as a kubelet would, until the connection is closed. */
async function playKubelet(cluster: Cluster, status: Pod["status"]): Promise<void> {
  for await (const { type, object } of cluster.watch(Pod)) {
    if (type !== "ADDED") continue;
    await cluster
      .patch(Pod, object.metadata.name, { type: "merge", body: { status } }, { subresource: "status" })
      .catch((error) => {
        if (!isNotFound(error)) throw error;
      });
  }
}

function runPods(
  cluster: Cluster,
  status: Pod["status"] = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] },
) {
  playKubelet(cluster, status).catch((error) => expect(error.message).toContain("closed"));
}

describe.runIf(await canRunLive(kubernetesPrograms()))("waiting", () => {
  const server = suiteServer();
  beforeAll(async () => void (await server.startControllerManager(CONTROLLERS.map((name) => `${name}-controller`))));
  const soon = { timeout: 60_000 };

  it("follows a Deployment's rollout, and then that of a new image", async () => {
    const cluster = await inNewNamespace(server);
    const progress: string[] = [];
    const waiting = cluster.wait(await cluster.apply(deployment("web", { replicas: 2 })), {
      onProgress: (line) => progress.push(line),
    });
    await expect.poll(() => progress, soon).toContain("0 of 2 replicas available");
    runPods(cluster);
    expect((await waiting).status?.availableReplicas).toBe(2);

    const containers = [{ name: "app", image: "app:2" }];
    await cluster.wait(
      await cluster.apply(
        Deployment.patch({ metadata: { name: "web" }, spec: { template: { spec: { containers } } } }),
      ),
    );
    expect((await collect(cluster.list(Pod))).map(({ spec }) => spec?.containers[0]?.image)).toEqual([
      "app:2",
      "app:2",
    ]);
  });

  it("fails early, in the controller's words, when a rollout passes its deadline", async () => {
    const cluster = await inNewNamespace(server);
    await cluster.apply(deployment("web", { progressDeadlineSeconds: 1 }));
    const complaint = async () => (await failure(cluster.wait(Deployment, "web"), isWaitFailed)).message;
    const start = `Deployment ${cluster.namespace}/web failed: ProgressDeadlineExceeded: `;
    expect(await complaint()).toContain(start);

    // The controller may give up before it has counted the new Pod, and then go on. Its words last only after that.
    const progress = ({ status }) => status?.conditions?.find(({ type }) => type === "Progressing");
    const stuck = await cluster.wait(Deployment, "web", {
      until: (web) => web.status?.updatedReplicas === 1 && progress(web)?.status === "False",
    });
    expect(await complaint()).toBe(start + progress(stuck).message);
  });

  it("waits for a StatefulSet and a DaemonSet", async () => {
    const cluster = await inNewNamespace(server);
    await cluster.apply(Node.create({ metadata: { name: "only" } }));
    await cluster.patch(Node, "only", { type: "merge", body: { spec: { taints: null } } });
    runPods(cluster);
    const spec = (app: string) => ({ selector: { matchLabels: { app } }, template: podTemplate(app) });
    const db = await cluster.apply(
      StatefulSet.create({ metadata: { name: "db" }, spec: { ...spec("db"), replicas: 2, serviceName: "db" } }),
    );
    expect((await cluster.wait(db)).status?.readyReplicas).toBe(2);
    const agent = await cluster.apply(DaemonSet.create({ metadata: { name: "agent" }, spec: spec("agent") }));
    expect((await cluster.wait(agent)).status?.numberAvailable).toBe(1);
  });

  it("waits for a Job to complete, and fails with one that fails", async () => {
    const template = { spec: { ...podTemplate("").spec, restartPolicy: "Never" as const } };
    const job = Job.create({ metadata: { name: "once" }, spec: { backoffLimit: 0, template } });
    const [lucky, unlucky] = [await inNewNamespace(server), await inNewNamespace(server)];
    runPods(lucky, { phase: "Succeeded" });
    runPods(unlucky, { phase: "Failed" });
    await Promise.all([lucky.apply(job), unlucky.apply(job)]);
    const done = await lucky.wait(job);
    expect(done.status?.succeeded).toBe(1);
    expect((await failure(unlucky.wait(job), isWaitFailed)).message).toContain("BackoffLimitExceeded");
    // Its generated selector would be refused in a new Job, and is fine in this one.
    await lucky.replace({
      ...done,
      metadata: { ...done.metadata, resourceVersion: undefined, annotations: { seen: "" } },
    });
  });

  it("waits for a claim to be bound, a ServiceCIDR and a Namespace", async () => {
    const cluster = await inNewNamespace(server);
    const accessModes: "ReadWriteOnce"[] = ["ReadWriteOnce"];
    const size = { storage: "1Gi" };
    await cluster.wait(
      await cluster.apply(
        PersistentVolume.create({
          metadata: { name: "disk" },
          spec: { accessModes, capacity: size, hostPath: { path: "/data" } },
        }),
      ),
      { until: ({ status }) => status?.phase === "Available" },
    );
    const claim = PersistentVolumeClaim.create({
      metadata: { name: "data" },
      spec: { accessModes, resources: { requests: size } },
    });
    expect((await cluster.wait(await cluster.apply(claim))).spec?.volumeName).toBe("disk");
    const range = await cluster.apply(
      ServiceCIDR.create({ metadata: { name: "more" }, spec: { cidrs: ["10.97.0.0/24"] } }),
    );
    expect((await cluster.wait(range)).status?.conditions).toMatchObject([{ type: "Ready", status: "True" }]);
    expect((await cluster.wait(Namespace, cluster.namespace)).status?.phase).toBe("Active");
  });

  it("fails with a definition whose names are taken", async () => {
    const cluster = await connectTo(server);
    await cluster.wait(await cluster.apply(definition("Widget")));
    const clashing = await cluster.apply(definition("Widget", "others"));
    expect((await failure(cluster.wait(clashing), isWaitFailed)).message).toContain("Conflict");
  });

  it("returns after one read when the condition holds already", async () => {
    const front = await gateway(server);
    expect((await (await connectTo(server, front)).wait(Namespace, "default")).metadata.name).toBe("default");
    expect(front.requests).toEqual(["GET /api/v1/namespaces/default"]);
  });

  it("waits for an object to appear and satisfy a predicate, and fails if it is deleted first", async () => {
    const cluster = await inNewNamespace(server);
    let progress = "";
    const first = cluster.wait(ConfigMap, "a", { until: ({ data }) => data?.step === "2" });
    const never = failure(
      cluster.wait(ConfigMap, "a", { until: () => false, onProgress: (line) => (progress = line) }),
      isWaitFailed,
    );
    for (const step of "12") await cluster.apply(configMap("a", { step }));
    expect((await first).data).toEqual({ step: "2" });
    await expect.poll(() => progress, soon).toBe("the condition does not hold");
    await cluster.delete(ConfigMap, "a");
    expect((await never).message).toContain("it was deleted");
  });

  it("waits for a deletion, and says on a timeout what holds it up", async () => {
    const cluster = await inNewNamespace(server);
    const held = await cluster.apply(ConfigMap.create({ metadata: { name: "a", finalizers: ["example.com/hold"] } }));
    await cluster.delete(held);
    const gone = cluster.wait(held, { until: "deleted" });
    const { message } = await failure(cluster.wait(held, { until: "deleted", timeoutMs: 2000 }), isTimeout);
    expect(message).toContain("held by the finalizers example.com/hold");
    await cluster.patch(ConfigMap, "a", { type: "merge", body: { metadata: { finalizers: null } } });
    await gone;
    await failure(cluster.get(held), isNotFound);
  });
});
