import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  optional: {
    "CSIDriver.spec": "every field has a default",
    "CSINode.spec": "a node may have no drivers",
    "CSINodeSpec.drivers": "a node may have no drivers",
    "TokenRequest.audience": "without one, the token is for the API server",
  },
  required: ["VolumeAttributesClass.parameters"],
  enums: {
    "CSIDriverSpec.fsGroupPolicy": ["File", "None", "ReadWriteOnceWithFSType"],
    "CSIDriverSpec.volumeLifecycleModes": ["Ephemeral", "Persistent"],
  },
  gates: {
    "CSIDriverSpec.nodeAllocatableUpdatePeriodSeconds": { name: "MutableCSINodeAllocatableCount", onSince: 35 },
    "CSIDriverSpec.preventPodSchedulingIfMissing": { name: "VolumeLimitScaling" },
    "CSIDriverSpec.seLinuxMount": { name: "SELinuxMountReadWriteOncePod", onSince: 27 },
    "VolumeError.errorCode": { name: "MutableCSINodeAllocatableCount", onSince: 35 },
  },
  defaulted: {
    CSIDriverSpec: [
      "attachRequired",
      "fsGroupPolicy",
      "podInfoOnMount",
      "requiresRepublish",
      "seLinuxMount",
      "storageCapacity",
      "volumeLifecycleModes",
    ],
    StorageClass: ["reclaimPolicy", "volumeBindingMode"],
  },
  kinds: {
    CSIDriver: { since: 18 },
    CSINode: { since: 17 },
    CSIStorageCapacity: { since: 24 },
    "v1alpha1/VolumeAttributesClass": { since: 29, deprecatedSince: 32 },
    "v1beta1/VolumeAttributesClass": { since: 31, deprecatedSince: 34 },
  },
};
