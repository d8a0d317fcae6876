import type { Cluster, Resource, StoredObject } from "@kubewright/client";
import { writeToSameObject } from "./same-object.js";

const OF_THE_GARBAGE_COLLECTOR = ["foregroundDeletion", "orphan"];

/** Whether the object carries the finalizer of this name. */
export function hasFinalizer({ metadata }: StoredObject, name: string): boolean {
  return metadata.finalizers?.includes(name) ?? false;
}

/** Whether a deleted object only waits for its dependents to go or be let go. A reconcile would put them back. */
export function awaitsGarbageCollector({ metadata: { deletionTimestamp, finalizers = [] } }: StoredObject): boolean {
  return (
    !!deletionTimestamp && finalizers.length > 0 && finalizers.every((one) => OF_THE_GARBAGE_COLLECTOR.includes(one))
  );
}

/** Adds or removes one finalizer and keeps the others. It does nothing once the object has gone, or been made anew. */
export async function setFinalizer(
  cluster: Cluster,
  kind: Resource,
  object: StoredObject,
  { name: finalizer, present, fieldManager }: { name: string; present: boolean; fieldManager: string },
): Promise<void> {
  await writeToSameObject(cluster, kind, object, async (live) => {
    const { name, namespace, resourceVersion, deletionTimestamp, finalizers: held = [] } = live.metadata;
    if (hasFinalizer(live, finalizer) === present || (present && deletionTimestamp)) return;
    const finalizers = present ? [...held, finalizer] : held.filter((other) => other !== finalizer);
    const body = { metadata: { resourceVersion, finalizers } };
    await cluster.patch(kind, name, { type: "merge", body }, { namespace, fieldManager, validate: false });
  });
}
