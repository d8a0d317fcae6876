import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  optional: {
    "ISCSIPersistentVolumeSource.lun": "0 is a logical unit like any other",
    "ScaleIOPersistentVolumeSource.secretRef": "no rule asks for it",
    "LimitRangeSpec.limits": "a range without limits is accepted",
    "Event.involvedObject": "an Event in the namespace default need not be about anything",
  },
  required: [
    "Service.spec",
    "PersistentVolume.spec",
    "PersistentVolumeSpec.accessModes",
    "PersistentVolumeClaim.spec",
    "ScaleIOPersistentVolumeSource.volumeName",
    "StorageOSPersistentVolumeSource.volumeName",
    "VolumeNodeAffinity.required",
  ],
  enums: { "ServiceSpec.trafficDistribution": ["PreferClose", "PreferSameNode", "PreferSameZone"] },
  gates: {
    "LoadBalancerIngress.ipMode": { name: "LoadBalancerIPMode", onSince: 30 },
    "NodeStatus.declaredFeatures": { name: "NodeDeclaredFeatures", onSince: 36 },
    "PersistentVolumeClaimSpec.volumeAttributesClassName": { name: "VolumeAttributesClass", onSince: 34 },
    "PersistentVolumeSpec.volumeAttributesClassName": { name: "VolumeAttributesClass", onSince: 34 },
    "ServiceSpec.trafficDistribution": { name: "ServiceTrafficDistribution", onSince: 31 },
  },
  defaulted: {
    EndpointPort: ["protocol"],
    ISCSIPersistentVolumeSource: ["iscsiInterface"],
    Namespace: ["metadata.labels", "status.phase"],
    PersistentVolume: ["spec.capacity", "spec.persistentVolumeReclaimPolicy", "spec.volumeMode", "status.phase"],
    PersistentVolumeClaim: ["spec.accessModes", "spec.volumeMode", "status.phase"],
    RBDPersistentVolumeSource: ["keyring", "pool", "user"],
    ScaleIOPersistentVolumeSource: ["fsType", "storageMode"],
    Secret: ["type"],
    ServicePort: ["protocol"],
    ServiceSpec: ["sessionAffinity", "type"],
  },
  kinds: {
    ComponentStatus: { deprecatedSince: 19 },
    Endpoints: { deprecatedSince: 33, replacement: "discovery.k8s.io/v1 EndpointSlice" },
  },
};
