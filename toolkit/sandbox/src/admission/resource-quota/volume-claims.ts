import { compareQuantities, roundQuantityUp } from "@kubewright/core-utils";
import type { PersistentVolumeClaim } from "@kubewright/core-v1";
import { storageClassOf } from "../default-storage-class.js";
import { charge, type Meter, selectsClass } from "./meter.js";

const NAMES = ["persistentvolumeclaims", "requests.storage"];
const OF_CLASS = ".storageclass.storage.k8s.io/";

export const volumeClaims: Meter<PersistentVolumeClaim> = {
  measures: (name) => NAMES.some((one) => name === one || name.endsWith(OF_CLASS + one)),

  charges(claim) {
    const asked = claim.spec?.resources?.requests?.storage ?? 0;
    // After an expansion that was taken back, the volume may be larger than the request.
    const allocated = claim.status?.allocatedResources?.storage ?? 0;
    const bytes = roundQuantityUp(compareQuantities(allocated, asked) > 0 ? allocated : asked, 1);
    const storageClass = storageClassOf(claim);
    return ["", ...(storageClass ? [storageClass + OF_CLASS] : [])].flatMap((prefix) => [
      charge(`${prefix}persistentvolumeclaims`, 1),
      charge(`${prefix}requests.storage`, bytes, ["spec", "resources", "requests", "storage"]),
    ]);
  },

  isInScope: ({ spec, status }, scope) =>
    scope.scopeName === "VolumeAttributesClass" &&
    selectsClass(scope, [
      spec?.volumeAttributesClassName,
      status?.currentVolumeAttributesClassName,
      status?.modifyVolumeStatus?.targetVolumeAttributesClassName,
    ]),
};
