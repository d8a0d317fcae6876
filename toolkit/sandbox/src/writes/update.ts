/** What an update, a patch and an apply share, once each has made its new object. */
import type { CheckIssue } from "@kubewright/check";
import { valueAt } from "@kubewright/core-utils/rules";
import { isEqual } from "@kubewright/merge/shared";
import type { ObjectMeta } from "@kubewright/meta-v1";
import { type ApiObject, isTerminating, withMetadata } from "../object.js";
import type { Resource } from "../resources/resource.js";
import type { Server } from "../server.js";
import { invalidObject, invalidValue, refusal, type StatusError } from "../status.js";
import type { Entry } from "../store/store.js";
import { commit, entryAt, forStorage } from "./commit.js";
import { atStage } from "./decode.js";
import { DEFINITIONS, isHeldBack } from "./delete.js";
import { errorsOf } from "./verdict.js";
import type { Outcome, Write } from "./write.js";

export function conflict({ resource, name }: Write, field: "uid" | "resourceVersion"): StatusError {
  const why = field === "uid" ? "has another uid than the request names" : "has changed since it was read";
  return refusal(409, resource, name, `${why}: read it again`);
}

export async function update(
  server: Server,
  write: Write,
  old: ApiObject,
  given: ApiObject,
  knownErrors: readonly CheckIssue[] = [],
): Promise<Outcome> {
  const { resource, name } = write;
  const before = withMetadata(old, { managedFields: undefined });
  const bare = withMetadata(given, { managedFields: undefined });
  await server.admission.mutate({ server, write, operation: "UPDATE", object: bare, oldObject: old });
  checkVersion(write, old.metadata, bare.metadata);

  const next = confined(write, before, withMetadata(bare, keptMetadata(old.metadata, bare.metadata)));
  const errors = [...knownErrors, ...(await errorsOf(server, write, next, before))];
  const object = atStage(server, write, next, {
    stage: "stored",
    before: write.subresource === "status" ? next : before,
  });
  // Storage drops a self link, and takes a definition's stored versions as a write to its status gives them.
  if (!write.dryRun) object.metadata.selfLink = undefined;
  if (resource.key === DEFINITIONS && write.subresource) object.status = next.status;
  resource.complete?.(object as never, { server, write, old: old as never, errors });
  if (errors.length > 0) throw invalidObject(resource, name, errors).because(errors);
  if (
    resource.countsGenerations &&
    write.subresource !== "status" &&
    isNewGeneration(resource, old, resource.countsDropped ? next : object)
  ) {
    object.metadata.generation = Number(old.metadata.generation ?? 0) + 1;
  }
  object.metadata.managedFields = given.metadata.managedFields;
  await server.admission.validate({ server, write, operation: "UPDATE", object, oldObject: old });

  const entry = entryAt(server, write) as Entry;
  if (isTerminating(old) && !isHeldBack(resource, object) && !old.metadata.deletionGracePeriodSeconds) {
    if (!write.dryRun) server.store.remove(entry);
    return { object };
  }
  const isSame = isEqual(withoutTimes(forStorage(server, resource, object).object), withoutTimes(entry.object));
  return { object: isSame ? old : commit(server, write, object) };
}

function checkVersion(write: Write, old: ObjectMeta, { resourceVersion = "0" }: ObjectMeta): void {
  if (resourceVersion === old.resourceVersion) return;
  if (resourceVersion !== "0") throw conflict(write, "resourceVersion");
  if (!write.resource.needsResourceVersion) return;
  const fault = invalidValue("metadata.resourceVersion", "is required to update this kind");
  throw invalidObject(write.resource, write.name, [fault]);
}

function keptMetadata(old: ObjectMeta, given: ObjectMeta): Partial<ObjectMeta> {
  return {
    uid: given.uid ?? old.uid,
    resourceVersion: old.resourceVersion,
    generation: old.generation,
    creationTimestamp: old.creationTimestamp,
    deletionTimestamp: old.deletionTimestamp ?? given.deletionTimestamp,
    deletionGracePeriodSeconds: given.deletionGracePeriodSeconds ?? old.deletionGracePeriodSeconds,
  };
}

/** A write to the status changes that, and for most kinds the metadata too. */
function confined({ resource, subresource }: Write, old: ApiObject, given: ApiObject): ApiObject {
  if (subresource !== "status") return given;
  let { metadata } = given;
  for (const [, key] of resource.keptByStatus ?? []) {
    metadata = key === undefined ? old.metadata : { ...metadata, [key]: valueAt(old.metadata, [key]) };
  }
  return { ...old, metadata, status: given.status };
}

function isNewGeneration({ kind, countedMetadata }: Resource, old: ApiObject, object: ApiObject): boolean {
  const counted = ({ metadata, status, ...rest }: ApiObject) => [
    rest,
    kind.subresources.includes("status") || status,
    countedMetadata && metadata[countedMetadata],
  ];
  return kind.kind !== "PriorityClass" && !isEqual(counted(old), counted(object));
}

/** A write that would only date its manager anew is no write. */
function withoutTimes(object: ApiObject): ApiObject {
  const managedFields = object.metadata.managedFields?.map(({ time: _, ...entry }) => entry);
  return withMetadata(object, { managedFields });
}
