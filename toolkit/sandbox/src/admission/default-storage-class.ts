import type { PersistentVolumeClaim } from "@kubewright/core-v1";
import { defaultClassName } from "./default-class.js";
import { type AdmissionPlugin, created } from "./plugin.js";

export const STORAGE_CLASSES = "storageclasses.storage.k8s.io";

const MARKS = ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"];

/** The class that a claim names. It is empty where the claim wants none, and the old annotation wins over the field. */
export function storageClassOf({ metadata, spec }: PersistentVolumeClaim): string | undefined {
  return metadata?.annotations?.["volume.beta.kubernetes.io/storage-class"] ?? spec?.storageClassName;
}

/** A new claim that says nothing of a class gets the default one. */
export const defaultStorageClass: AdmissionPlugin = {
  name: "DefaultStorageClass",
  mutate(request) {
    const claim = created<PersistentVolumeClaim>(request, "persistentvolumeclaims");
    if (!claim?.spec || storageClassOf(claim) !== undefined) return;
    const name = defaultClassName(request.server.store, STORAGE_CLASSES, MARKS);
    if (name) claim.spec.storageClassName = name;
  },
};
