import { parseQuantity } from "@kubewright/core-utils";
import type { PersistentVolumeClaim } from "@kubewright/core-v1";
import { STORAGE_CLASSES, storageClassOf } from "./default-storage-class.js";
import { type AdmissionPlugin, forbidden, written } from "./plugin.js";

const sizeOf = ({ spec }: PersistentVolumeClaim) => parseQuantity(spec?.resources?.requests?.storage ?? 0).nanos;

/** A claim grows only if its class allows that. */
export const persistentVolumeClaimResize: AdmissionPlugin = {
  name: "PersistentVolumeClaimResize",
  validate(request) {
    const claim = written<PersistentVolumeClaim>(request, "persistentvolumeclaims");
    const old = request.oldObject as PersistentVolumeClaim | undefined;
    if (!claim || !old || sizeOf(claim) <= sizeOf(old)) return;
    const name = storageClassOf(claim);
    const storageClass = request.server.store.get(STORAGE_CLASSES, "", name ?? "");
    if (storageClass?.object.allowVolumeExpansion) return;
    const path = ["spec", "resources", "requests", "storage"];
    const message = "can grow only if the claim's storage class has allowVolumeExpansion";
    const type = { apiVersion: "storage.k8s.io/v1", kind: "StorageClass", namespace: "" };
    const missing = name && !storageClass ? { ...type, name } : undefined;
    throw forbidden(request, "admission/persistent-volume-claim-resize", [{ path, message, missing }]);
  },
};
