import type { AdmissionPlugin } from "./plugin.js";

/** The finalizer of each resource that must outlast its users. */
export const PROTECTIONS: Readonly<Record<string, string>> = {
  persistentvolumeclaims: "kubernetes.io/pvc-protection",
  persistentvolumes: "kubernetes.io/pv-protection",
  "volumeattributesclasses.storage.k8s.io": "kubernetes.io/vac-protection",
};

/** Storage gets a finalizer, which its controller takes off once nothing uses it. */
export const storageObjectInUseProtection: AdmissionPlugin = {
  name: "StorageObjectInUseProtection",
  mutate({ server, write, operation, object }) {
    const finalizer = PROTECTIONS[write.resource.key];
    if (operation !== "CREATE" || !finalizer || !object || object.metadata.finalizers?.includes(finalizer)) return;
    if (object.kind === "VolumeAttributesClass" && server.release < 33) return;
    object.metadata.finalizers = [...(object.metadata.finalizers ?? []), finalizer];
  },
};
