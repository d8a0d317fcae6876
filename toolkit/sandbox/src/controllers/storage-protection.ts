/** Lets a claim, a volume or a class of volume attributes go once nothing uses it. */
import { valueAt } from "@kubewright/core-utils/rules";
import type { PodSpec } from "@kubewright/core-v1";
import { PROTECTIONS } from "../admission/storage-object-in-use-protection.js";
import { isTerminating, withoutFinalizer } from "../object.js";
import type { Entry, Store } from "../store/store.js";
import { type Controller, edit } from "./controller.js";

function protecting(
  name: string,
  key: string,
  users: readonly string[],
  isUsed: (store: Store, entry: Entry) => boolean,
): Controller {
  const finalizer = PROTECTIONS[key] as string;
  return {
    name,
    cares: ({ type, entry }) =>
      entry.resource.key === key ? isTerminating(entry.object) : type !== "ADDED" && users.includes(entry.resource.key),
    async react(server, change) {
      const { resource, namespace } = change.entry;
      for (const entry of server.store.all(key, resource.key === "pods" ? namespace : "")) {
        const isWaiting = isTerminating(entry.object) && entry.object.metadata.finalizers?.includes(finalizer);
        if (isWaiting && !isUsed(server.store, entry))
          await edit(server, entry, (live) => withoutFinalizer(live, finalizer));
      }
    },
  };
}

function isMounted(store: Store, { namespace, name }: Entry): boolean {
  return store.all("pods", namespace).some(({ object }) => {
    const { nodeName, volumes } = object.spec as PodSpec;
    return nodeName && volumes?.some((volume) => volume.persistentVolumeClaim?.claimName === name);
  });
}

const VOLUMES = ["persistentvolumes", "persistentvolumeclaims"];

function isNamedByVolume(store: Store, { name }: Entry): boolean {
  const volumes = VOLUMES.flatMap((key) => store.all(key));
  return volumes.some(({ object }) => valueAt(object, ["spec", "volumeAttributesClassName"]) === name);
}

const isBound = (_: Store, { object }: Entry): boolean => valueAt(object, ["status", "phase"]) === "Bound";

export const storageProtections: readonly Controller[] = [
  protecting("persistentvolumeclaim-protection-controller", "persistentvolumeclaims", ["pods"], isMounted),
  protecting("persistentvolume-protection-controller", "persistentvolumes", [], isBound),
  protecting(
    "volumeattributesclass-protection-controller",
    "volumeattributesclasses.storage.k8s.io",
    VOLUMES,
    isNamedByVolume,
  ),
];
