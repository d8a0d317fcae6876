import type { Deployment } from "@kubewright/apps-v1";
import { type Controller, fromName, nameOf, ownedBy, TEMPLATE } from "./made.js";
import { lookalikeHashOf } from "./revisions.js";

export const HASH_LABEL = "pod-template-hash";
const LONGEST_NAME = 253;

/** How many Pods a rollout may add to `replicas`, and how many it may do without. */
export function rolloutOf({ spec }: Deployment): { surge: number; unavailable: number } {
  const { replicas = 0, strategy } = spec ?? {};
  if (strategy?.type === "Recreate" || replicas === 0) return { surge: 0, unavailable: replicas };
  const inPods = (amount: string | number | undefined): number =>
    typeof amount === "string" ? (Number.parseInt(amount, 10) * replicas) / 100 : (amount ?? 0);
  const { maxSurge, maxUnavailable } = strategy?.rollingUpdate ?? {};
  return { surge: Math.ceil(inPods(maxSurge)), unavailable: Math.floor(inPods(maxUnavailable)) };
}

export const deployments: Controller<Deployment> = {
  make(deployment) {
    const { replicas = 1, minReadySeconds, selector, template, paused } = deployment.spec ?? {};
    const hash = lookalikeHashOf(template);
    const labels = { ...template?.metadata?.labels, [HASH_LABEL]: hash };
    const { "kubectl.kubernetes.io/last-applied-configuration": _, ...inherited } =
      deployment.metadata?.annotations ?? {};
    const annotations = {
      ...inherited,
      "deployment.kubernetes.io/revision": "1",
      "deployment.kubernetes.io/desired-replicas": String(replicas),
      "deployment.kubernetes.io/max-replicas": String(replicas + rolloutOf(deployment).surge),
    };
    const name = `${nameOf(deployment).slice(0, LONGEST_NAME - hash.length - 1)}-${hash}`;
    const spec = {
      replicas,
      minReadySeconds,
      selector: { ...selector, matchLabels: { ...selector?.matchLabels, [HASH_LABEL]: hash } },
      template: { ...template, metadata: { ...template?.metadata, labels } },
    };
    const metadata = { ...ownedBy(deployment), name, labels, annotations };
    const origins = [
      ...fromName(),
      { part: ["metadata", "labels"], from: [...TEMPLATE, "metadata", "labels"] },
      { part: ["spec"], from: ["spec"] },
      { part: ["metadata", "annotations"], from: ["metadata", "annotations"] },
      { part: [], from: TEMPLATE, isDerived: true },
    ];
    const object = { apiVersion: "apps/v1", kind: "ReplicaSet", metadata, spec };
    const isValid = !selector?.matchExpressions?.some(({ key }) => key === HASH_LABEL);
    return [{ object, count: paused ? 0 : 1, origins, isValid }];
  },
  running: ({ status }) => (status?.observedGeneration ? (status.updatedReplicas ?? 0) : undefined),
  keepsPods: ({ spec }) => spec?.paused === true,
};
