import type { Node } from "@kubewright/core-v1";
import { type AdmissionPlugin, created } from "./plugin.js";

const NOT_READY = { key: "node.kubernetes.io/not-ready", effect: "NoSchedule" } as const;

/** A new node takes no Pods until it is known to be ready. */
export const taintNodesByCondition: AdmissionPlugin = {
  name: "TaintNodesByCondition",
  mutate(request) {
    const spec = created<Node>(request, "nodes")?.spec;
    if (!spec || spec.taints?.some(({ key, effect }) => key === NOT_READY.key && effect === NOT_READY.effect)) return;
    spec.taints = [...(spec.taints ?? []), NOT_READY];
  },
};
