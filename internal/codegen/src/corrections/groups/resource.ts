import type { FeatureGate } from "@kubewright/core-utils/shapes";
import type { Corrections } from "../corrections.js";

const ofDevices = (...names: string[]): string[] => names.flatMap((name) => [`Device.${name}`, `BasicDevice.${name}`]);

const ofRequests = (name: string): string[] =>
  ["DeviceRequest", "DeviceSubRequest", "ExactDeviceRequest"].map((type) => `${type}.${name}`);

// A request's tolerations and a constraint's distinctAttribute have gates too, but the server keeps and checks them.
const gated: readonly (readonly [FeatureGate, readonly string[]])[] = [
  [
    { name: "DRAAdminAccess", since: 32, onSince: 34 },
    ["DeviceRequest.adminAccess", "ExactDeviceRequest.adminAccess", "DeviceRequestAllocationResult.adminAccess"],
  ],
  [
    { name: "DRAConsumableCapacity", onSince: 36 },
    [
      ...ofDevices("allowMultipleAllocations"),
      ...ofRequests("capacity"),
      "AllocatedDeviceStatus.shareID",
      "DeviceCapacity.requestPolicy",
      "DeviceRequestAllocationResult.consumedCapacity",
      "DeviceRequestAllocationResult.shareID",
    ],
  ],
  [
    { name: "DRAControlPlaneController" },
    ["AllocationResult.controller", "DeviceClassSpec.suitableNodes", "ResourceClaimStatus.deallocationRequested"],
  ],
  [
    { name: "DRADeviceBindingConditions", onSince: 36 },
    [
      ...ofDevices("bindingConditions", "bindingFailureConditions", "bindsToNode"),
      "AllocationResult.allocationTimestamp",
      "DeviceRequestAllocationResult.bindingConditions",
      "DeviceRequestAllocationResult.bindingFailureConditions",
    ],
  ],
  [{ name: "DRADeviceTaints", onSince: 36 }, ofDevices("taints")],
  [{ name: "DRAExtendedResource", onSince: 36 }, ["DeviceClassSpec.extendedResourceName"]],
  [
    { name: "DRAListTypeAttributes" },
    ["bools", "ints", "strings", "versions"].map((name) => `DeviceAttribute.${name}`),
  ],
  [{ name: "DRANodeAllocatableResources" }, ofDevices("nodeAllocatableResourceMappings")],
  [
    { name: "DRAPartitionableDevices", onSince: 36 },
    [
      ...ofDevices("allNodes", "consumesCounters", "nodeName", "nodeSelector"),
      "ResourceSliceSpec.perDeviceNodeSelection",
      "ResourceSliceSpec.sharedCounters",
    ],
  ],
  [{ name: "DRAPrioritizedList", onSince: 34 }, ["DeviceRequest.firstAvailable"]],
  [{ name: "DRAResourceClaimDeviceStatus", onSince: 33 }, ["ResourceClaimStatus.devices"]],
];

export const corrections: Corrections = {
  required: [
    "DeviceSelector.cel",
    "DeviceClassConfiguration.opaque",
    "DeviceClaimConfiguration.opaque",
    "DeviceAllocationConfiguration.opaque",
  ],
  optional: {
    "Counter.value": "the server takes an absent quantity as 0",
    "DeviceCapacity.value": "the server takes an absent quantity as 0",
    "PodSchedulingContext.spec": "every field of it is optional",
    "ResourceClaimTemplate.spec": "a template for a claim without requests is accepted",
    "ResourceClaimTemplateSpec.spec": "a template for a claim without requests is accepted",
    "DeviceClass.spec": "a class without a spec selects every device",
    "ResourceClaim.spec": "a claim can ask for nothing",
    "ResourcePool.generation": "it is 0 when left out",
  },
  enums: {
    ...Object.fromEntries(ofRequests("allocationMode").map((field) => [field, ["All", "ExactCount"]])),
    "DeviceAllocationConfiguration.source": ["FromClaim", "FromClass"],
    "DeviceTaint.effect": ["None"],
    "DeviceToleration.effect": ["None"],
  },
  gates: Object.fromEntries(gated.flatMap(([gate, fields]) => fields.map((field) => [field, gate]))),
  defaulted: {
    DeviceClass: ["spec"],
    DeviceSubRequest: ["allocationMode"],
    DeviceTaint: ["timeAdded"],
    DeviceToleration: ["operator"],
    ExactDeviceRequest: ["allocationMode"],
    ResourceClaim: ["spec.devices"],
    ResourcePool: ["generation"],
    ResourcePoolStatusRequestSpec: ["limit"],
  },
  kinds: Object.fromEntries(
    ["DeviceClass", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice"].flatMap((kind) => [
      [`v1beta1/${kind}`, { deprecatedSince: 35 }],
      [`v1beta2/${kind}`, { deprecatedSince: 36 }],
    ]),
  ),
  zero: { "DeviceTaintRule.status": "written" },
};
