/** What the real controllers made and were refused, as the server's audit log has it. */
import { setTimeout as sleep } from "node:timers/promises";
import type { ApiServer, AuditEvent } from "@kubewright/servers";
import { itemsAt, type Json, type JsonObject, valueAt } from "../json.js";
import { nameOf } from "../server/resource.js";
import { INPUT_LABEL, type Outcome, type Outcomes } from "./scenario.js";

export const AUDIT_RULES: readonly object[] = [
  {
    level: "RequestResponse",
    verbs: ["create"],
    resources: [
      { group: "", resources: ["pods", "persistentvolumeclaims"] },
      { group: "apps", resources: ["replicasets", "controllerrevisions"] },
      { group: "batch", resources: ["jobs"] },
    ],
  },
];

/** How long the controllers may make nothing before what is unfinished is given up. */
const PATIENCE_MS = 15_000;

/** How many Pods a DaemonSet's controller wants; undefined until it has said. */
type DaemonPods = (set: JsonObject) => Promise<number | undefined>;

const metadataOf = (object: unknown, ...path: (string | number)[]) => valueAt(object as Json, ["metadata", ...path]);

/** A StatefulSet's claim has no owner, but the labels of its selector. */
function isFor(owner: JsonObject, { requestObject: sent }: AuditEvent): boolean {
  if (metadataOf(sent, "ownerReferences", 0, "uid") === metadataOf(owner, "uid")) return true;
  return (
    owner.kind === "StatefulSet" &&
    metadataOf(sent, "labels", INPUT_LABEL) === nameOf(owner) &&
    metadataOf(sent, "namespace") === metadataOf(owner, "namespace") &&
    metadataOf(sent, "ownerReferences") === undefined
  );
}

/** The kind of object that marks an owner's work as done, and how many of them it takes. */
async function goalOf(owner: JsonObject, daemonPods: DaemonPods): Promise<[string, number | undefined]> {
  const {
    replicas = 0,
    paused,
    suspend,
    parallelism = 0,
    completions = parallelism,
  } = (owner.spec ?? {}) as JsonObject;
  switch (owner.kind) {
    case "Deployment":
      return ["ReplicaSet", paused ? 0 : 1];
    case "CronJob":
      return ["Job", suspend ? 0 : 1];
    case "Job":
      return ["Pod", suspend ? 0 : Math.min(Number(parallelism), Number(completions))];
    case "Pod":
      return [
        "PersistentVolumeClaim",
        itemsAt(owner, ["spec", "volumes"]).filter((one) => valueAt(one, ["ephemeral"])).length,
      ];
    case "DaemonSet": {
      const wanted = await daemonPods(owner);
      return wanted === 0 ? ["ControllerRevision", 1] : ["Pod", wanted];
    }
    case "StatefulSet":
      return replicas === 0 ? ["ControllerRevision", 1] : ["Pod", Number(replicas)];
    default:
      return ["Pod", Number(replicas)];
  }
}

/** Undefined while a controller has neither finished nor been refused. */
async function outcomeOf(
  root: JsonObject,
  events: readonly AuditEvent[],
  daemonPods: DaemonPods,
): Promise<Outcome | undefined> {
  const objects = [root];
  let [refusal, isFinished] = [undefined as string | undefined, true];
  for (const owner of objects) {
    const own = events.filter((event) => isFor(owner, event));
    const made = own.flatMap((event) => (event.responseStatus.code < 300 ? [event.responseObject as JsonObject] : []));
    const [kind, wanted = Number.POSITIVE_INFINITY] = await goalOf(owner, daemonPods);
    objects.push(...made);
    if (made.filter((object) => object.kind === kind).length >= wanted) continue;
    isFinished = false;
    // After a conflict the controller tries again.
    const refused = own.find(({ responseStatus: { code } }) => code >= 400 && code !== 409);
    refusal ??= refused && `${refused.responseStatus.code} ${refused.responseStatus.message}`;
  }
  return isFinished || refusal ? { refusal, stored: objects.map((object) => ({ object, count: 1 })) } : undefined;
}

/** Waits for the outcome of each input. `created` has each as the server stored it. */
export async function awaitControllers(
  server: ApiServer,
  created: ReadonlyMap<JsonObject, JsonObject>,
  daemonPods: DaemonPods,
): Promise<Outcomes> {
  const outcomes = new Map<JsonObject, Outcome>();
  const events: AuditEvent[] = [];
  let lastProgress = Date.now();
  while (outcomes.size < created.size && Date.now() - lastProgress < PATIENCE_MS) {
    await sleep(200);
    events.push(
      ...(await server.readAudit()).filter(({ userAgent }) => userAgent?.startsWith("kube-controller-manager")),
    );
    for (const [input, stored] of created) {
      const outcome = outcomes.has(input) ? undefined : await outcomeOf(stored, events, daemonPods);
      if (!outcome) continue;
      outcomes.set(input, outcome);
      lastProgress = Date.now();
    }
  }
  return outcomes;
}
