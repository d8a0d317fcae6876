import type { Draft } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "../generated/types.js";

/** The server drops a cluster-scoped object's namespace, and each owner that exactly repeats an earlier one. */
export function storeObjectMeta(metadata: Draft<ObjectMeta>, namespaced: boolean): void {
  if (!namespaced) metadata.namespace = undefined;
  const seen = new Set<string>();
  metadata.ownerReferences &&= metadata.ownerReferences.filter((owner) => {
    const identity = JSON.stringify(owner, Object.keys(owner).sort());
    return !seen.has(identity) && seen.add(identity);
  });
}
