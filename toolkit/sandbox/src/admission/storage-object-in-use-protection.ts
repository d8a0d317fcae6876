import type { AdmissionPlugin } from "./plugin.js";

/** The finalizer of each resource that must outlast its users. */
export const PROTECTIONS: Readonly<Record<string, string>> = {
  persistentvolumeclaims: "kubernetes.io/pvc-protection",
  persistentvolumes: "kubernetes.io/pv-protection",
  "volumeattributesclasses.storage.k8s.io": "kubernetes.io/vac-protection",
};

export const storageObjectInUseProtection: AdmissionPlugin = {
  name: "StorageObjectInUseProtection",
  mutate({ write, operation, object }) {
    const finalizer = PROTECTIONS[write.resource.key];
    if (operation !== "CREATE" || !finalizer || !object || object.metadata.finalizers?.includes(finalizer)) return;
    object.metadata.finalizers = [...(object.metadata.finalizers ?? []), finalizer];
  },
};
