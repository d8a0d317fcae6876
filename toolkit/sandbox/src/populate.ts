/** What a sandbox holds at its start. */
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import type { Server } from "./server.js";
import { StatusError } from "./status.js";
import { create } from "./writes/create.js";
import { replace, replaceWith } from "./writes/replace.js";
import { internalWrite } from "./writes/write.js";

const systemClass = (name: string, value: number, description: string): Fields => ({
  apiVersion: "scheduling.k8s.io/v1",
  kind: "PriorityClass",
  metadata: { name },
  value,
  description,
});

export const IN_EVERY_CLUSTER: readonly Fields[] = [
  ...["default", "kube-system", "kube-public", "kube-node-lease"].map((name) => ({
    apiVersion: "v1",
    kind: "Namespace",
    metadata: { name },
  })),
  systemClass("system-node-critical", 2_000_001_000, "For Pods that a node cannot do without."),
  systemClass("system-cluster-critical", 2_000_000_000, "For Pods that the cluster cannot do without."),
  {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "kubernetes", labels: { component: "apiserver", provider: "kubernetes" } },
    spec: { clusterIP: "10.96.0.1", ports: [{ name: "https", port: 443, targetPort: 6443 }] },
  },
];

const comesFirst = (object: unknown): number =>
  Number(["Namespace", "CustomResourceDefinition"].includes(String(valueAt(object, ["kind"]))));

export async function populate(server: Server, objects: readonly object[]): Promise<void> {
  for (const object of IN_EVERY_CLUSTER) await put(server, object, "kube-apiserver");
  await server.controllers.settle(server, []);
  const numbered = [...objects.entries()].sort(([, a], [, b]) => comesFirst(b) - comesFirst(a));
  for (const [index, object] of numbered) {
    try {
      await put(server, object, "kubewright-sandbox");
    } catch (cause) {
      if (!(cause instanceof StatusError)) throw cause;
      throw new Error(`The sandbox cannot hold objects[${index}]: ${cause.message}`, { cause });
    }
  }
  // Only now, so that a given default ServiceAccount is not made twice.
  await server.controllers.settle(server, []);
}

/** An object that was saved from a cluster keeps its uid, its managers and its status. */
async function put(server: Server, object: unknown, fieldManager: string): Promise<void> {
  if (!isObject(object)) throw new StatusError(400, "it is no object");
  const resource = await server.resources.ofKind(String(object.apiVersion), String(object.kind));
  if (!resource?.isStored) {
    throw new StatusError(404, `Kubernetes 1.${server.release} stores no ${object.kind} in ${object.apiVersion}`);
  }
  const { resourceVersion: _, uid, ...metadata } = isObject(object.metadata) ? object.metadata : ({} as Fields);
  const namespace = resource.kind.namespaced ? String(metadata.namespace || "default") : "";
  const write = { ...internalWrite(resource, namespace, String(metadata.name ?? ""), fieldManager), body: object };
  const existing = server.store.get(resource.key, namespace, write.name)?.object.metadata;
  const { object: stored } = existing
    ? await replace(server, write, { ...object, metadata: { ...metadata, resourceVersion: existing.resourceVersion } })
    : await create(server, write, { ...object, metadata }, typeof uid === "string" ? uid : undefined);

  if (resource.kind.kind === "CustomResourceDefinition") await server.controllers.settle(server, [], "own");
  else if (object.status && resource.kind.subresources.includes("status")) {
    const statusWrite = { ...write, name: stored.metadata.name ?? "", subresource: "status" };
    await replaceWith(server, statusWrite, (live) => ({ ...live, status: object.status }));
  }
}
