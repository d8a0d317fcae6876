import { ConfigMap, Namespace, Secret } from "@kubewright/core-v1";
import { type ApiServer, kubectl, relay } from "@kubewright/servers";
import { expect, it } from "vitest";
import { type Cluster, isIncomplete } from "../../../src/index.js";
import { connectTo, failure, inNewNamespace, noting, statesOf } from "../../support/cluster.js";
import { configMap, definition, deployment, podTemplate } from "../../support/objects.js";
import { gateway } from "../../support/proxies.js";

const PART_OF = "applyset.kubernetes.io/part-of";
const prune = { applySet: "shop" };
const [a, b, c] = [configMap("a"), configMap("b"), configMap("c")];
const core = (kind: string, name: string, fields = {}) => ({ apiVersion: "v1", kind, metadata: { name }, ...fields });
const claim = core("PersistentVolumeClaim", "data", {
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
});

export function pruning(server: ApiServer): void {
  const run = (cluster: Cluster, line: string, ...objects: object[]) =>
    kubectl(server, `-n ${cluster.namespace} ${line}`, objects);
  const namesIn = async (cluster: Cluster, kinds = "configmaps") =>
    await run(cluster, `get ${kinds} -o jsonpath={.items[*].metadata.name}`);

  it("keeps a set that kubectl can prune, and prunes one that kubectl keeps", async () => {
    const cluster = await inNewNamespace(server);
    await cluster.apply(configMap("outsider"));
    await cluster.applyAll([a, b, c, deployment("web")], { prune });
    expect(await run(cluster, "apply --prune --applyset shop", a, b, core("ServiceAccount", "bot"))).toMatch(
      /^(?=.*configmap\/c pruned)(?=.*web pruned)/s,
    );
    expect(statesOf(await cluster.applyAll([a], { prune }))).toEqual(["a unchanged", "b pruned", "bot pruned"]);
    expect(await namesIn(cluster, "configmaps,deployments,serviceaccounts")).toBe("a outsider");
    expect((await cluster.get(Secret, "shop")).metadata.annotations).toMatchObject({
      "applyset.kubernetes.io/contains-group-kinds": "ConfigMap",
    });

    await run(
      cluster,
      "apply --prune --applyset configmaps/theirs",
      core("ServiceAccount", "one"),
      core("ServiceAccount", "two"),
    );
    const outcomes = await cluster.applyAll([core("ServiceAccount", "one")], {
      prune: { applySet: "configmaps/theirs" },
    });
    expect(statesOf(outcomes)).toEqual(["one unchanged", "two pruned"]);
  });

  it("shows what would go, with a Secret masked, and writes nothing", async () => {
    const front = await gateway(server);
    const cluster = await inNewNamespace(server, front);
    await cluster.applyAll([a, Secret.create({ metadata: { name: "key" }, stringData: { k: "hunter2" } })], { prune });
    front.requests.length = 0;
    expect((await cluster.diffAll([a], { prune }))[1]).toMatchObject({
      state: "pruned",
      diff: { action: "delete", before: { data: { k: "(hidden)" } } },
    });
    expect(statesOf(await cluster.applyAll([a], { prune, dryRun: "client" }))).toEqual(["a checked", "key pruned"]);
    expect(statesOf(await cluster.applyAll([a], { prune, dryRun: true }))).toEqual(["a unchanged", "key pruned"]);
    expect(await namesIn(cluster, "secrets")).toBe("key shop");
    expect(front.writes().filter((line) => line.startsWith("PATCH") && !line.includes("dryRun=All"))).toEqual([]);
  });

  it("prunes nothing after empty or invalid input, a failed write or a list that went wrong", async () => {
    let isListEmpty = false;
    const front = await gateway(
      server,
      (request, response) => isListEmpty && request.url?.includes("labelSelector") && !!response.end(),
    );
    const cluster = await inNewNamespace(server, front);
    await cluster.applyAll([a, b], { prune });
    await cluster.apply(configMap("taken", { k: "theirs" }), { fieldManager: "other" });

    await expect(cluster.applyAll([], { prune })).rejects.toThrow("no objects");
    await expect(cluster.applyAll([ConfigMap.patch({ metadata: { name: "a" } })], { prune })).rejects.toThrow(
      "no objects",
    );
    await expect(cluster.applyAll([a, core("ConfigMap", "Bad_Name")], { prune })).rejects.toThrow(
      "Nothing was changed",
    );
    const { outcomes } = await failure(
      cluster.applyAll([a, configMap("taken", { k: "ours" })], { prune }),
      isIncomplete,
    );
    expect(statesOf(outcomes)).toEqual(["a unchanged", "taken failed", "b skipped"]);
    isListEmpty = true;
    await expect(cluster.applyAll([a], { prune })).rejects.toThrow("empty answer");
    expect(await namesIn(cluster)).toBe("a b taken");
  });

  it("spares copies of the label, another set, and an object that is now only patched", async () => {
    const { cluster, said } = await noting(server);
    const endpoints = core("Endpoints", "listed");
    const [{ object: member } = {}] = await cluster.applyAll([a, b, c, endpoints], { prune });
    const labels = { [PART_OF]: member?.metadata.labels?.[PART_OF] ?? "" };
    const ownerReferences = [
      { apiVersion: "v1", kind: "ConfigMap", name: "a", uid: member?.metadata.uid ?? "", controller: true },
    ];
    await cluster.create(ConfigMap.create({ metadata: { name: "child", labels, ownerReferences } }), {
      fieldManager: "operator",
    });
    await cluster.create(
      { ...endpoints, metadata: { name: "copied", labels } },
      { fieldManager: "kube-controller-manager" },
    );
    await cluster.applyAll([c], { prune: { applySet: "other" } });
    expect(said("apply/set-changed")).toHaveLength(1);

    const outcomes = await cluster.applyAll([a, ConfigMap.patch({ metadata: { name: "b" }, data: { k: "1" } })], {
      prune,
    });
    expect(statesOf(outcomes)).toEqual(["a unchanged", "b configured", "listed pruned"]);
    expect(await namesIn(cluster, "configmaps,endpoints")).toBe("a b c child copied");
  });

  it("spares a member that is replaced or leaves the set during the run", async () => {
    let meanwhile: (() => Promise<unknown>) | undefined;
    const front = await gateway(
      server,
      (request, response, forward) =>
        request.method === "PATCH" &&
        request.url?.includes("configmaps/a") &&
        meanwhile?.()
          .then(forward)
          .then((answer) => relay(answer, response)),
    );
    const cluster = await inNewNamespace(server, front);
    await cluster.applyAll([a, b, c, configMap("d")], { prune });
    meanwhile = () =>
      Promise.all([
        run(cluster, `label configmap b ${PART_OF}-`),
        run(cluster, "replace --force", c),
        run(cluster, "label configmap d busy=yes"),
      ]);
    expect(statesOf(await cluster.applyAll([a], { prune }))).toEqual(["a unchanged", "b kept", "c kept", "d pruned"]);
    expect(await namesIn(cluster)).toBe("a b c");
  });

  it("keeps Namespaces, definitions and claims until asked, and even then those that others need", async () => {
    const cluster = await connectTo(server, { namespace: "home" });
    const namespaces = ["home", "used", "spare"].map((name) => Namespace.create({ metadata: { name } }));
    const tenant = ConfigMap.create({ metadata: { name: "tenant", namespace: "used" } });
    const bolt = { apiVersion: "example.com/v1", kind: "Bolt", metadata: { name: "bolt" } };
    const spec = {
      selector: { matchLabels: { app: "db" } },
      template: podTemplate("db"),
      persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" },
    };
    const database = { apiVersion: "apps/v1", kind: "StatefulSet", metadata: { name: "db" }, spec };
    await cluster.applyAll([...namespaces, tenant, definition("Bolt"), definition("Nut"), bolt, claim, database], {
      prune,
    });
    const leaving = async (also: ("Namespace" | "CustomResourceDefinition" | "PersistentVolumeClaim")[]) =>
      statesOf(await cluster.applyAll([tenant, bolt], { prune: { ...prune, also } }))
        .slice(2)
        .sort()
        .join(", ");

    expect(await leaving([])).toBe(
      "bolts.example.com kept, data kept, db kept, home kept, nuts.example.com kept, spare kept, used kept",
    );
    expect(await leaving(["Namespace", "CustomResourceDefinition", "PersistentVolumeClaim"])).toBe(
      "bolts.example.com kept, data pruned, db pruned, home kept, nuts.example.com pruned, spare pruned, used kept",
    );
    expect(await run(cluster, "get namespaces home used spare -o jsonpath={.items[*].status.phase}")).toBe(
      "Active Active Terminating",
    );
  });

  it("keeps the owner of an object that stays", async () => {
    const cluster = await inNewNamespace(server);
    const [{ object: owner } = {}] = await cluster.applyAll([a], { prune });
    const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "a", uid: owner?.metadata.uid ?? "" }];
    const dependent = ConfigMap.create({ metadata: { name: "dependent", ownerReferences } });
    expect(statesOf(await cluster.applyAll([dependent], { prune }))).toEqual(["dependent created", "a kept"]);
  });

  it("refuses a parent that is something else, another tool's, or among the objects", async () => {
    const cluster = await inNewNamespace(server);
    await cluster.apply(Secret.create({ metadata: { name: "password" } }));
    await expect(cluster.applyAll([a], { prune: { applySet: "password" } })).rejects.toThrow(
      "is not the parent of one",
    );
    await expect(cluster.applyAll([core("Secret", "shop")], { prune })).rejects.toThrow("the apply set's own record");
    await expect(cluster.applyAll([configMap("a", {}, { [PART_OF]: "other" })], { prune })).rejects.toThrow(
      "another apply set",
    );
    await cluster.applyAll([b], { prune });
    await run(cluster, "annotate secret shop --overwrite applyset.kubernetes.io/tooling=kpt/v1");
    await expect(cluster.applyAll([a], { prune })).rejects.toThrow('belongs to the tool "kpt/v1"');
    expect(await namesIn(cluster)).toBe("b");
  });
}
