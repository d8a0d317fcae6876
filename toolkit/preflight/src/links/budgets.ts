import { issueAt, type Link } from "./model/context.js";
import type { Cursor } from "./model/cursor.js";
import { describe, type Held } from "./model/held.js";
import type { Inventory } from "./model/inventory.js";
import type { PodSet, Selection } from "./model/pods.js";
import { SCALERS, scaleTargetOf } from "./model/scalers.js";
import { selectorOf } from "./model/selector.js";
import { WORKLOADS } from "./model/workloads.js";

const BUDGET = "PodDisruptionBudget.policy";

/** Disruption budgets under which no healthy Pod can ever be evicted, so that a node cannot be drained. */
export const budgets: Link = ({ inventory, pods }) => {
  const mostReplicas = mostReplicasIn(inventory);
  const selectionOf = ({ namespace, whole }: Held): Selection | undefined => {
    const selector = selectorOf(whole.at("spec", "selector"));
    return selector && namespace !== undefined ? pods.select(namespace, selector) : undefined;
  };
  const rivals = overlaps(inventory.ofType(BUDGET), selectionOf);

  return function* (subject) {
    const selection = subject.type === BUDGET ? selectionOf(subject) : undefined;
    if (!selection?.sets.length) return;
    const spec = subject.written.at("spec");
    const blocked = (place: Cursor, why: string) =>
      issueAt(
        place,
        "warning",
        "links/blocked-eviction",
        `${why}, so none can be evicted and no node with one drained`,
        "FieldValueInvalid",
      );
    const rival = rivals.get(subject);
    if (rival) yield blocked(spec.at("selector"), `${describe(rival)} covers some of the same Pods`);
    const [least, most] = [spec.at("minAvailable"), spec.at("maxUnavailable")];
    if (most.value === 0 || most.value === "0%") yield blocked(most, "no Pod may be unavailable");
    else if (least.value === "100%") yield blocked(least, "every Pod must stay available");
    else if (least.isSet && !selection.isOpen && !selection.isPartial) {
      const count = selection.sets.reduce((sum, set) => sum + mostReplicas(set), 0);
      const needed = least.number ?? Math.ceil((Number(/^(\d+)%$/.exec(least.text ?? "")?.[1]) * count) / 100);
      if (count > 0 && needed >= count) yield blocked(least, `${needed} of at most ${count} Pods must stay available`);
    }
  };
};

/** NaN if it is not known. */
function replicasOf({ owner: { type, whole } }: PodSet): number {
  if (type === "Pod") return 1;
  if (!WORKLOADS.get(type)?.hasReplicas) return Number.NaN;
  const replicas = whole.at("spec", "replicas");
  return replicas.isSet ? (replicas.number ?? Number.NaN) : 1;
}

/** Tells the most replicas that a set of Pods can have, with its autoscaler if it has one; NaN if that is not known. */
function mostReplicasIn(inventory: Inventory): (set: PodSet) => number {
  const maxima = new Map<Held, number>();
  /** Namespaces with an autoscaler whose target cannot be told; `undefined` stands for any. */
  const obscure = new Set<string | undefined>();
  // A vertical one leaves the count alone.
  const horizontal = [...SCALERS].filter(([, field]) => field === "scaleTargetRef").map(([type]) => type);
  for (const scaler of horizontal.flatMap((type) => inventory.ofType(type))) {
    const target = scaleTargetOf(scaler)?.target;
    const workload = target && inventory.find(target);
    const spec = scaler.written.at("spec");
    const most = spec.at("maxReplicas").number ?? spec.at("maxReplicaCount").number;
    if (workload) maxima.set(workload, most ?? Number.NaN);
    else if (!target || inventory.mayHide(target)) obscure.add(scaler.namespace);
  }
  return (set) => {
    const { namespace = "" } = set.owner;
    const mayBeScaled =
      obscure.has(namespace) || obscure.has(undefined) || inventory.unreadAmong(horizontal, namespace).length > 0;
    return maxima.get(set.owner) ?? (mayBeScaled ? Number.NaN : replicasOf(set));
  };
}

/** The server evicts no Pod that two budgets cover. For each such budget, one of the others. */
function overlaps(all: readonly Held[], selectionOf: (budget: Held) => Selection | undefined): Map<Held, Held> {
  const firsts = new Map<PodSet, Held>();
  const rivals = new Map<Held, Held>();
  for (const budget of all) {
    for (const set of selectionOf(budget)?.sets ?? []) {
      const first = firsts.get(set);
      if (first) rivals.set(budget, first).set(first, budget);
      else firsts.set(set, budget);
    }
  }
  return rivals;
}
