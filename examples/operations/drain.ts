// Empties a node, and keeps each Pod's last words: `node dist/operations/drain.js NODE`.
import { setTimeout as sleep } from "node:timers/promises";
import { connect, isClusterError, isNotFound } from "@kubewright/client";
import { Node, Pod } from "@kubewright/core-v1";
import { Eviction } from "@kubewright/policy-v1";

const [node] = process.argv.slice(2);
if (!node) throw new Error("Name the node to drain.");

const cluster = await connect({ fieldManager: "drain" });
await cluster.patch(Node, node, { type: "merge", body: { spec: { unschedulable: true } } });

for await (const pod of cluster.list(Pod, { allNamespaces: true, fieldSelector: { "spec.nodeName": node } })) {
  const { name, namespace, ownerReferences = [] } = pod.metadata;
  if (ownerReferences.some(({ kind }) => kind === "DaemonSet" || kind === "Node")) continue;

  if (pod.status?.phase === "Running") {
    for await (const line of cluster.logs(pod, { tailLines: 3 })) console.log(`${name}: ${JSON.stringify(line)}`);
  }
  while (!(await evict(name, namespace))) {
    console.log(`${name} is held by its disruption budget`);
    await sleep(1000);
  }
  await cluster.wait(pod, { until: "deleted" });
  console.log(`${name} has gone`);
}

async function evict(name: string, namespace: string | undefined): Promise<boolean> {
  try {
    await cluster.create(Eviction.create({ metadata: { name, namespace } }));
    return true;
  } catch (error) {
    if (isNotFound(error)) return true;
    if (isClusterError(error) && error.status?.code === 429) return false;
    throw error;
  }
}
