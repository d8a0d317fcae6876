import type { Cluster } from "@kubewright/client";
import { readCluster } from "./existing-cluster/read-cluster.js";
import type { SnapshotOptions } from "./types.js";

/**
 * Reads what `preflight` needs of a cluster, with `get` and `list` alone, as plain objects without Secret values. The
 * first is a ConfigMap that records what was read and what was refused.
 *
 * @example
 * const existing = await snapshot(cluster, { namespace: "shop" });
 * const { results } = await preflight([web], { existing });
 */
export function snapshot(cluster: Cluster, options: SnapshotOptions = {}): Promise<Record<string, unknown>[]> {
  const { objects = [], namespace, allNamespaces, signal } = options;
  const inputs = [...objects].map((object) => ({ object }));
  return readCluster(cluster, { inputs, namespace, signal, broadly: allNamespaces ? "cluster" : "namespaces" });
}
