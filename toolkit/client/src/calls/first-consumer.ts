import { isForbidden } from "../errors.js";
import type { Session } from "../http/session.js";
import type { CallOptions } from "../options.js";
import type { Resource, StoredObject } from "../resource.js";
import { readIfPresent } from "./read.js";

const STORAGE_CLASSES: Resource = {
  apiVersion: "storage.k8s.io/v1",
  kind: "StorageClass",
  plural: "storageclasses",
  namespaced: false,
};

/** Set by the scheduler once a Pod needs the claim. From then on, binding is under way. */
const SELECTED_NODE = "volume.kubernetes.io/selected-node";

/** Whether this is a claim that will stay unbound until a Pod uses it. Only its class can tell. */
export async function awaitsFirstConsumer(
  session: Session,
  object: StoredObject | undefined,
  options: CallOptions,
): Promise<boolean> {
  if (object?.apiVersion !== "v1" || object.kind !== "PersistentVolumeClaim") return false;
  const { storageClassName: name, volumeName } = object.spec as { storageClassName?: string; volumeName?: string };
  if (!name || volumeName || object.metadata.annotations?.[SELECTED_NODE]) return false;
  try {
    const storageClass = await readIfPresent(
      session,
      { resource: STORAGE_CLASSES, namespace: undefined, name },
      options,
    );
    return storageClass?.volumeBindingMode === "WaitForFirstConsumer";
  } catch (error) {
    if (isForbidden(error)) return false;
    throw error;
  }
}
