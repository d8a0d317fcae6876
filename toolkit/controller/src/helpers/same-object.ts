import { type Cluster, isConflict, isNotFound, type Resource, type StoredObject } from "@kubewright/client";

/** How often to start again when the object changes between reading and writing it. */
const ATTEMPTS = 10;

/**
 * Runs a write that names the `resourceVersion` of what it is given, and again on the newer state after a conflict.
 * Gives nothing once the object has gone or been made anew. A uid would not do: a custom status ignores it.
 */
export async function writeToSameObject<T>(
  cluster: Cluster,
  kind: Resource,
  object: StoredObject,
  write: (live: StoredObject) => Promise<T>,
): Promise<T | undefined> {
  const { name, namespace, uid } = object.metadata;
  let live: StoredObject | undefined = object;
  for (let attempt = 1; live?.metadata.uid === uid; attempt++) {
    try {
      return await write(live);
    } catch (error) {
      if (!(isConflict(error) || isNotFound(error)) || attempt === ATTEMPTS) throw error;
      live = await cluster.find(kind, name, { namespace });
      // The object is there, so what is missing is the subresource.
      if (isNotFound(error) && live?.metadata.uid === uid) throw error;
    }
  }
  return undefined;
}
