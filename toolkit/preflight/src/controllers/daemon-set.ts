import type { DaemonSet } from "@kubewright/apps-v1";
import type { Node, NodeSelectorRequirement, PodSpec, Taint, Toleration } from "@kubewright/core-v1";
import { matchesSelector } from "@kubewright/meta-v1";
import { type Controller, fromName, fromTemplate, nameOf, podOf } from "./made.js";
import { lookalikeHashOf, revisionOf } from "./revisions.js";

const HASH_LABEL = "controller-revision-hash";
export const NODE: { apiVersion: string; kind: string } = { apiVersion: "v1", kind: "Node" };

/** A daemon stays on a node that is in trouble. */
function tolerationsOf({ tolerations = [], hostNetwork }: Partial<PodSpec>): Toleration[] {
  const tolerating = (effect: Toleration["effect"], troubles: readonly string[]) =>
    troubles.map((trouble): Toleration => ({ key: `node.kubernetes.io/${trouble}`, operator: "Exists", effect }));
  const added = [
    ...tolerating("NoExecute", ["not-ready", "unreachable"]),
    ...tolerating("NoSchedule", ["disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"]),
    ...tolerating("NoSchedule", hostNetwork ? ["network-unavailable"] : []),
  ];
  const isLike = (a: Toleration) => (b: Toleration) =>
    a.key === b.key && a.effect === b.effect && a.operator === b.operator;
  return [
    ...tolerations.map((own) => added.find(isLike(own)) ?? own),
    ...added.filter((one) => !tolerations.some(isLike(one))),
  ];
}

function tolerates(tolerations: readonly Toleration[], { key, value = "", effect }: Taint): boolean {
  const covers = (one: Toleration) =>
    (one.effect ?? effect) === effect &&
    (one.key ?? key) === key &&
    (one.operator === "Exists" || (one.value ?? "") === value);
  return effect === "PreferNoSchedule" || tolerations.some(covers);
}

function meets(requirement: NodeSelectorRequirement, values: Record<string, string> | undefined): boolean {
  const { key, operator, values: [bound] = [] } = requirement;
  if (operator !== "Gt" && operator !== "Lt")
    return matchesSelector({ matchExpressions: [requirement] } as never, values);
  const numbers = [values?.[key], bound];
  if (!numbers.every((text) => /^\d+$/.test(text ?? ""))) return false;
  const [value = 0n, limit = 0n] = numbers.map((text) => BigInt(text as string));
  return operator === "Gt" ? value > limit : value < limit;
}

function runsOn(node: Node, spec: Partial<PodSpec>, tolerations: readonly Toleration[]): boolean {
  const labels = node.metadata?.labels;
  const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  // An empty term selects no node.
  const isSelected = terms?.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchExpressions.length + matchFields.length > 0 &&
      matchExpressions.every((one) => meets(one, labels)) &&
      matchFields.every((one) => meets(one, { "metadata.name": nameOf(node) })),
  );
  return (
    isSelected !== false &&
    (spec.nodeName ?? nameOf(node)) === nameOf(node) &&
    matchesSelector({ matchLabels: spec.nodeSelector }, labels) &&
    (node.spec?.taints ?? []).every((taint) => tolerates(tolerations, taint))
  );
}

export const daemonSets: Controller<DaemonSet> = {
  async make(set, cluster) {
    const template = set.spec?.template;
    const given: Partial<PodSpec> = template?.spec ?? {};
    const tolerations = tolerationsOf(given);
    const known = (await cluster.list(NODE)) as Node[];
    const nodes = known.filter((node) => runsOn(node, given, tolerations));
    const matchFields = [{ key: "metadata.name", operator: "In", values: [nameOf(nodes[0] ?? {}) || "node"] }];
    const pinned = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchFields }] } };
    const affinity = { ...given.affinity, nodeAffinity: { ...given.affinity?.nodeAffinity, ...pinned } };
    const hash = lookalikeHashOf(template);
    const generation = set.metadata?.annotations?.["deprecated.daemonset.template.generation"] ?? "1";
    const pod = podOf(set, template, { labels: { [HASH_LABEL]: hash, "pod-template-generation": generation } });
    return [
      revisionOf(set, template, { hash, label: HASH_LABEL }),
      {
        object: { ...pod, spec: { ...given, tolerations, affinity } },
        count: known.length > 0 ? nodes.length : (set.status?.desiredNumberScheduled ?? 0) || 1,
        origins: [...fromName(), ...fromTemplate()],
      },
    ];
  },
  running: ({ status }) => (status?.observedGeneration ? status.currentNumberScheduled : undefined),
  keepsPods: ({ spec }) => spec?.updateStrategy?.type === "OnDelete",
};
