import type { Defaults } from "@kubewright/core-utils/rules";
import type { StorageClass } from "../generated/types.js";

export const defaultStorageClass: Defaults<StorageClass> = (storageClass) => {
  storageClass.reclaimPolicy ??= "Delete";
  storageClass.volumeBindingMode ??= "Immediate";
};
