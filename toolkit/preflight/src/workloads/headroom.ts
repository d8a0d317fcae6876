/** Pods that are not made now, but will be in a rollout or under load, and for which a quota has no room. */
import type { CheckIssue } from "@kubewright/check";
import { type Path, quote } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { ApiObject, Rehearsal, Shortfall } from "@kubewright/sandbox/shared";
import { rolloutOf } from "../controllers/deployment.js";
import { identityOf, type Subject } from "../deploy/subject.js";
import { warningAt } from "../issues.js";
import type { Dependents } from "./dependents.js";

const AUTOSCALER = { apiVersion: "autoscaling/v1", kind: "HorizontalPodAutoscaler" };
const MAX_SURGE: Path = ["spec", "strategy", "rollingUpdate", "maxSurge"];
const REPLICAS: Path = ["spec", "replicas"];

/** The limit that `more` further Pods of a workload, with their claims, would meet first. */
async function tightest(
  cluster: Rehearsal,
  dependents: Dependents,
  workload: ApiObject,
  more: number,
): Promise<Shortfall | undefined> {
  const [pod] = dependents.podsOf(workload);
  if (!pod || more <= 0) return undefined;
  const claims = dependents.of(workload).filter(({ object }) => object.kind.endsWith("Claim"));
  const all: Shortfall[] = [];
  for (const { object } of [pod, ...claims]) all.push(...(await cluster.shortfalls(object, more)));
  return all.sort((a, b) => a.fitting - b.fitting)[0];
}

function describeLimit({ quota, name, hard, used }: Shortfall): string {
  return `the ResourceQuota ${quote(quota)} allows ${hard} of ${name}, of which ${used} is used`;
}

async function surgeWarning(
  cluster: Rehearsal,
  dependents: Dependents,
  { object }: Subject,
  stored: ApiObject,
): Promise<CheckIssue | undefined> {
  const { surge, unavailable } = rolloutOf(stored as never);
  const shortfall = await tightest(cluster, dependents, stored, surge);
  if (!shortfall) return undefined;
  const isStuck = shortfall.fitting === 0 && unavailable === 0;
  const outcome = isStuck ? "never finish, as no Pod may be unavailable" : "be slower";
  const added = `a rollout adds ${surge} ${surge === 1 ? "Pod" : "Pods"}, and there is room for ${shortfall.fitting}`;
  const path = valueAt(object, MAX_SURGE) === undefined ? REPLICAS : MAX_SURGE;
  return warningAt("admission/quota-surge", path, `${added}, so it would ${outcome}: ${describeLimit(shortfall)}`);
}

/** Gives the warnings by the identity of the input that each is about. Call it once all Pods are made. */
export async function checkHeadroom(
  cluster: Rehearsal,
  dependents: Dependents,
  inputs: ReadonlyMap<string, { readonly subject: Subject; readonly stored: ApiObject }>,
): Promise<[string, CheckIssue][]> {
  const warnings: [string, CheckIssue][] = [];
  if (!cluster.holdsAny("resourcequotas")) return warnings;
  for (const [identity, { subject, stored }] of inputs) {
    const warning =
      identity.startsWith("Deployment.apps ") && (await surgeWarning(cluster, dependents, subject, stored));
    if (warning) warnings.push([identity, warning]);
  }
  if (!cluster.holdsAny("horizontalpodautoscalers.autoscaling")) return warnings;
  for (const autoscaler of await cluster.list(AUTOSCALER)) {
    const { scaleTargetRef, maxReplicas = 0 } = (autoscaler.spec ?? {}) as {
      scaleTargetRef?: { apiVersion?: string; kind?: string; name?: string };
      maxReplicas?: number;
    };
    const { apiVersion = "", kind = "", name } = scaleTargetRef ?? {};
    const target = { apiVersion, kind, metadata: { namespace: autoscaler.metadata.namespace, name } };
    const running = dependents.podsOf(target).reduce((sum, { count }) => sum + count, 0);
    const shortfall = await tightest(cluster, dependents, target, maxReplicas - running);
    if (!shortfall) continue;
    const room = `there is room for ${running + shortfall.fitting}: ${describeLimit(shortfall)}`;
    const [about, path, who] = inputs.has(identityOf(autoscaler))
      ? [autoscaler, ["spec", "maxReplicas"], "it"]
      : [target, REPLICAS, `the autoscaler ${quote(autoscaler.metadata.name ?? "")}`];
    const message = `${who} may ask for ${maxReplicas} Pods, and ${room}`;
    warnings.push([identityOf(about), warningAt("admission/quota-autoscaler", path, message)]);
  }
  return warnings;
}
