/** The `eviction` subresource: a delete that a disruption budget may refuse. */
import { formatTime, quote } from "@kubewright/core-utils";
import { isObject, valueAt } from "@kubewright/core-utils/rules";
import type { Pod } from "@kubewright/core-v1";
import { isConditionTrue, matchesSelector } from "@kubewright/meta-v1";
import type { PodDisruptionBudget } from "@kubewright/policy-v1";
import { type ApiObject, isTerminating } from "../object.js";
import type { Server } from "../server.js";
import { StatusError } from "../status.js";
import type { Entry } from "../store/store.js";
import { commit, read } from "./commit.js";
import { addressed, badRequest } from "./decode.js";
import { type DeleteOptions, remove } from "./delete.js";
import { SYSTEM, type Write } from "./write.js";

export async function evict(server: Server, write: Write, eviction: unknown, options: DeleteOptions): Promise<void> {
  if (!isObject(eviction) || valueAt(eviction, ["metadata", "name"]) !== write.name) {
    throw badRequest(`metadata.name must be ${quote(write.name)}, as the URL says`);
  }
  // Admission judges the Eviction, and not the delete that follows from it.
  const object = { apiVersion: "policy/v1", kind: "Eviction", ...eviction } as ApiObject;
  const request = { server, write, operation: "CREATE", object: addressed(write, object) } as const;
  await server.admission.mutate(request);
  await server.admission.validate(request);
  const podWrite = { ...write, subresource: undefined, user: SYSTEM };
  const pod = read(server, podWrite);
  const { status = {} } = pod as Partial<Pod>;
  const isRunning = !["Pending", "Succeeded", "Failed"].includes(status.phase ?? "") && !isTerminating(pod);
  if (isRunning) spendBudget(server, podWrite, pod);

  // The preconditions are about the Pod as the caller knows it, before it is marked.
  await remove(server, { ...podWrite, dryRun: true }, options);
  const condition = { type: "DisruptionTarget", status: "True", reason: "EvictionByEvictionAPI", lastProbeTime: null };
  const others = (status.conditions ?? []).filter(({ type }) => type !== condition.type);
  const conditions = [...others, { ...condition, lastTransitionTime: formatTime(server.now()), message: "evicted" }];
  commit(server, podWrite, { ...pod, status: { ...status, conditions } });
  await remove(server, podWrite, { ...options, preconditions: undefined });
}

function spendBudget(server: Server, write: Write, pod: ApiObject): void {
  const covers = ({ object }: Entry) =>
    matchesSelector((object as PodDisruptionBudget).spec?.selector, pod.metadata.labels);
  const [entry, second] = server.store.all("poddisruptionbudgets.policy", write.namespace).filter(covers);
  if (second) throw new StatusError(500, "a Pod that several disruption budgets cover cannot be evicted");
  if (!entry) return;
  const { metadata, spec, status } = entry.object as PodDisruptionBudget;
  const { currentHealthy = 0, desiredHealthy = 0, disruptionsAllowed = 0, observedGeneration = 0 } = status ?? {};
  const isMet = currentHealthy >= desiredHealthy && desiredHealthy > 0;
  const isReady = isConditionTrue((pod as Partial<Pod>).status?.conditions, "Ready");
  if (!isReady && (isMet || spec?.unhealthyPodEvictionPolicy === "AlwaysAllow")) return;

  const isStale = observedGeneration < (metadata?.generation ?? 0);
  if (isStale || disruptionsAllowed <= 0) {
    const why = isStale ? "has no status for its present spec" : "allows no disruption now";
    const message = `the disruption budget ${quote(entry.name)} ${why}`;
    const details = { causes: [{ reason: "DisruptionBudget", message }], retryAfterSeconds: isStale ? 10 : undefined };
    throw new StatusError(429, `the Pod cannot be evicted: ${message}`, details);
  }
  const disruptedPods = { ...status?.disruptedPods, [write.name]: formatTime(server.now()) };
  const spent = { ...status, disruptionsAllowed: disruptionsAllowed - 1, disruptedPods };
  commit(server, { ...write, resource: entry.resource }, { ...entry.object, status: spent });
}
