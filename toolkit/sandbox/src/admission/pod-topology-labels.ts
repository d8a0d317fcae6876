import type { Pod } from "@kubewright/core-v1";
import { type AdmissionPlugin, created, hasGate } from "./plugin.js";

/** A Pod that is created on a node gets that node's zone and region as labels. */
export const podTopologyLabels: AdmissionPlugin = {
  name: "PodTopologyLabels",
  mutate(request) {
    const { server } = request;
    const { metadata, spec } = created<Pod>(request, "pods") ?? {};
    if (!metadata || !spec?.nodeName || !hasGate(server, "PodTopologyLabelsAdmission")) return;
    const labels = server.store.get("nodes", "", spec.nodeName)?.object.metadata.labels ?? {};
    const domain = server.release >= 35 ? "topology.kubernetes.io" : "topology.k8s.io";
    for (const key of [`${domain}/zone`, `${domain}/region`]) {
      if (labels[key] !== undefined) metadata.labels = { ...metadata.labels, [key]: labels[key] };
    }
  },
};
