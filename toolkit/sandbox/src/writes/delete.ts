import { formatTime, parseTime } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { Pod } from "@kubewright/core-v1";
import { isEqual } from "@kubewright/merge/shared";
import { type ApiObject, isTerminating, withMetadata } from "../object.js";
import { inVersion } from "../resources/conversion.js";
import type { Resource } from "../resources/resource.js";
import type { Server } from "../server.js";
import { refusal } from "../status.js";
import type { Entry } from "../store/store.js";
import { gracePeriodOf } from "../strategies/pod.js";
import { commit, entryAt, read } from "./commit.js";
import type { Write } from "./write.js";

export interface DeleteOptions {
  readonly propagationPolicy?: string | undefined;
  readonly gracePeriodSeconds?: number | undefined;
  readonly preconditions?: { readonly uid?: string; readonly resourceVersion?: string } | undefined;
}

export interface Deletion {
  readonly object: ApiObject;
  /** False while finalizers or a grace period keep the object. */
  readonly isGone: boolean;
}

export const ORPHAN = "orphan";
export const FOREGROUND = "foregroundDeletion";
export const CLEAN_UP_INSTANCES = "customresourcecleanup.apiextensions.k8s.io";
export const DEFINITIONS = "customresourcedefinitions.apiextensions.k8s.io";

/** Whether finalizers keep an object from going. */
export function isHeldBack({ key }: Resource, object: ApiObject): boolean {
  const inSpec = key === "namespaces" ? (valueAt(object, ["spec", "finalizers"]) as string[] | undefined) : undefined;
  return Boolean(object.metadata.finalizers?.length || inSpec?.length);
}

export async function remove(server: Server, write: Write, options: DeleteOptions = {}): Promise<Deletion> {
  const { resource, name } = write;
  await server.admission.mutate({ server, write, operation: "DELETE" });
  const old = read(server, write);
  for (const key of ["uid", "resourceVersion"] as const) {
    if ((options.preconditions?.[key] ?? old.metadata[key]) === old.metadata[key]) continue;
    throw refusal(409, resource, name, `has another ${key} than the precondition names`);
  }
  await server.admission.validate({ server, write, operation: "DELETE", oldObject: old });

  if (resource.key === "namespaces" && isTerminating(old) && valueAt(old, ["spec", "finalizers", 0]))
    return { object: old, isGone: false };
  const pending = Number(old.metadata.deletionGracePeriodSeconds ?? 0);
  const grace = resource.key === "pods" ? gracePeriodOf(old as Partial<Pod>, options.gracePeriodSeconds) : 0;
  // A grace period that has begun can only be cut short.
  if (pending > 0 && (options.gracePeriodSeconds ?? pending) >= pending) return { object: old, isGone: false };
  const seconds = isTerminating(old) ? Math.min(pending, options.gracePeriodSeconds ?? 0) : grace;

  const finalizers = finalizersFor(resource, old, options.propagationPolicy);
  const object = marked(server, resource, withMetadata(old, { finalizers }), seconds);
  const isKept = seconds > 0 || isHeldBack(resource, object);
  // A Pod is marked even when it goes at once.
  const isMarked = isKept || resource.key === "pods";
  const latest = isMarked && !isEqual(object, old) ? commit(server, write, object) : old;
  if (isKept || write.dryRun) return { object: latest, isGone: !isKept };
  return { object: inVersion(server, server.store.remove(entryAt(server, write) as Entry), resource), isGone: true };
}

/** The garbage collector learns from a finalizer what is to become of the dependents. */
function finalizersFor(resource: Resource, object: ApiObject, policy: string | undefined): string[] | undefined {
  const { finalizers = [] } = object.metadata;
  if (resource.key === "events") return object.metadata.finalizers;
  if (resource.key === DEFINITIONS && !isTerminating(object)) return [...new Set([...finalizers, CLEAN_UP_INSTANCES])];
  const isCollectors = (finalizer: string) => finalizer === ORPHAN || finalizer === FOREGROUND;
  const byDefault = finalizers.find(isCollectors) ?? (resource.orphansByDefault ? ORPHAN : undefined);
  const wanted = policy === undefined ? byDefault : { Orphan: ORPHAN, Foreground: FOREGROUND }[policy];
  const kept = finalizers.filter((finalizer) => !isCollectors(finalizer) || finalizer === wanted);
  if (wanted && !kept.includes(wanted)) kept.push(wanted);
  return kept.length > 0 ? kept : undefined;
}

function marked(server: Server, { key }: Resource, object: ApiObject, seconds: number): ApiObject {
  const { deletionTimestamp: due, deletionGracePeriodSeconds: pending = 0, generation } = object.metadata;
  const asked = due ? Number(parseTime(due)) - Number(pending) * 1000 : Number(server.now());
  const deletionTimestamp = formatTime(new Date(asked + seconds * 1000));
  const status = object.status as { conditions?: object[] };
  if (!due && key === "namespaces") {
    return { ...withMetadata(object, { deletionTimestamp }), status: { ...status, phase: "Terminating" } };
  }
  if (!due && key === DEFINITIONS) {
    const terminating = { type: "Terminating", status: "True", reason: "InstanceDeletionPending" };
    const condition = { ...terminating, lastTransitionTime: deletionTimestamp, message: "its objects go first" };
    const conditions = [...(status.conditions ?? []), condition];
    return { ...withMetadata(object, { deletionTimestamp }), status: { ...status, conditions } };
  }
  if (key === "namespaces") return object;
  const next = generation && !due ? Number(generation) + 1 : generation;
  return withMetadata(object, { deletionTimestamp, deletionGracePeriodSeconds: seconds, generation: next });
}
