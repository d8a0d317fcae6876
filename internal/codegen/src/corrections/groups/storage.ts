import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: {
    CSIDriver: { since: 18 },
    CSINode: { since: 17 },
    CSIStorageCapacity: { since: 24 },
    "v1alpha1/VolumeAttributesClass": { since: 29, deprecatedSince: 32 },
    "v1beta1/VolumeAttributesClass": { since: 31, deprecatedSince: 34 },
  },
};
