import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import {
  CSIDriver,
  CSINode,
  CSIStorageCapacity,
  StorageClass,
  VolumeAttachment,
  VolumeAttributesClass,
} from "../src/generated/index.js";

const named = <Body>(body: Body) => ({ metadata: { name: "a" }, ...body });
const on = (kubernetesVersion: string) => ({ kubernetesVersion });

describe("StorageClass", () => {
  const storageClass = (body: object) => named({ provisioner: "Example.com/Disk", ...body });
  const term = (...values: string[]) => ({ matchLabelExpressions: [{ key: "zone", values }] });
  const many = Object.fromEntries(Array.from({ length: 513 }, (_, index) => [index, ""]));

  it.each([
    [{ reclaimPolicy: "" }, []],
    [{ provisioner: "" }, ["provisioner Required"]],
    [{ reclaimPolicy: "Recycle" }, ["reclaimPolicy NotSupported"]],
    [{ parameters: { "": "a" } }, ["parameters Invalid"]],
    [{ parameters: many }, ["parameters TooLong"]],
    [{ parameters: { a: "x".repeat(256 * 1024) } }, ["parameters TooLong"]],
    [{ allowedTopologies: [term("a", "b"), term("b", "a")] }, ["allowedTopologies[1].matchLabelExpressions Duplicate"]],
    [{ allowedTopologies: [term("a", "a")] }, ["allowedTopologies[0].matchLabelExpressions[0].values[1] Duplicate"]],
    [{ allowedTopologies: [{}] }, ["allowedTopologies[0].matchLabelExpressions Duplicate"]],
  ])("judges case %#", (body, expected) => {
    expect(causes(StorageClass.validate(storageClass(body)))).toEqual(expected);
  });

  it.each([
    [{ allowVolumeExpansion: true, reclaimPolicy: "Delete", parameters: {} }, []],
    [{ parameters: { a: "b" }, reclaimPolicy: "Retain" }, ["parameters Forbidden", "reclaimPolicy Forbidden"]],
    [{ volumeBindingMode: "WaitForFirstConsumer" }, ["volumeBindingMode Invalid"]],
  ])("judges the change %j", (change, expected) => {
    expect(causes(StorageClass.validateUpdate(storageClass({}), storageClass(change), on("1.34")))).toEqual(expected);
  });
});

describe("CSIDriver", () => {
  it.each([
    [{ fsGroupPolicy: "" }, ["spec.fsGroupPolicy NotSupported"]],
    [{ volumeLifecycleModes: ["Inline"] }, ["spec.volumeLifecycleModes NotSupported"]],
    [
      { tokenRequests: [{ expirationSeconds: 599 }, { audience: "" }] },
      ["spec.tokenRequests[0].expirationSeconds Invalid", "spec.tokenRequests[1].audience Duplicate"],
    ],
    [{ serviceAccountTokenInSecrets: true }, ["spec.serviceAccountTokenInSecrets Invalid"]],
  ])("judges %j", (spec, expected) => {
    expect(causes(CSIDriver.validate(named({ spec })))).toEqual(expected);
  });

  it("checks the update period from the release that keeps it", () => {
    const driver = named({ spec: { nodeAllocatableUpdatePeriodSeconds: 9 } });
    expect(causes(CSIDriver.validate(driver, on("1.34")))).toEqual([]);
    expect(causes(CSIDriver.validate(driver, on("1.35")))).toEqual(["spec.nodeAllocatableUpdatePeriodSeconds Invalid"]);
  });

  it("compares an update with the defaults", () => {
    const change = (spec: object) => causes(CSIDriver.validateUpdate(named({}), named({ spec })));
    expect(change({ attachRequired: true, volumeLifecycleModes: ["Persistent"], podInfoOnMount: true })).toEqual([]);
    expect(change({ attachRequired: false })).toEqual(["spec.attachedRequired Invalid"]);
  });
});

describe("CSINode", () => {
  const node = (...drivers: object[]) =>
    named({ spec: { drivers: drivers.map((driver) => ({ name: "disk", nodeID: "a", ...driver })) } });

  it.each([
    [node({}, {}), ["spec.drivers[1].name Duplicate"]],
    [node({ nodeID: "a".repeat(256) }), []],
    [node({ nodeID: "a".repeat(257) }), ["spec.drivers[0].nodeID Invalid"]],
    [
      node({ topologyKeys: ["a", "a", ""] }),
      ["spec.drivers[0] Duplicate", "spec.drivers[0] Invalid", "spec.drivers[0] Required"],
    ],
  ])("judges case %#", (object, expected) => {
    expect(causes(CSINode.validate(object))).toEqual(expected);
  });

  it("lets the count of volumes change from 1.35", () => {
    const change = (release: string) =>
      causes(CSINode.validateUpdate(node({}), node({ allocatable: { count: 1 } }), on(release)));
    expect(change("1.34")).toEqual(["spec.drivers Invalid"]);
    expect(change("1.35")).toEqual([]);
  });
});

describe("VolumeAttachment", () => {
  const attachment = (source: object, attacher = "disk") => named({ spec: { attacher, nodeName: "a", source } });
  const inline = { accessModes: ["ReadWriteOnce"], csi: { driver: "disk", volumeHandle: "a" } };

  it.each([
    [{}, ["spec.source Required"]],
    [{ inlineVolumeSpec: inline }, []],
    [{ inlineVolumeSpec: inline, persistentVolumeName: "a" }, ["spec.source Forbidden"]],
    [{ inlineVolumeSpec: { ...inline, volumeMode: "Block" } }, ["spec.source.inlineVolumeSpec.volumeMode Forbidden"]],
    [
      { inlineVolumeSpec: { ...inline, csi: undefined } },
      ["spec.source.inlineVolumeSpec Required", "spec.source.inlineVolumeSpec.csi Required"],
    ],
  ])("judges the source %j", (source, expected) => {
    expect(causes(VolumeAttachment.validate(attachment(source)))).toEqual(expected);
  });

  it("keeps its spec", () => {
    const to = (persistentVolumeName: string) => attachment({ persistentVolumeName });
    expect(causes(VolumeAttachment.validateUpdate(to("a"), to("b")))).toEqual(["spec Invalid"]);
  });
});

it("ties a capacity to its class", () => {
  const capacity = (storageClassName: string) => named({ storageClassName });
  expect(causes(CSIStorageCapacity.validate(named({ capacity: -1 })))).toEqual([
    "capacity Invalid",
    "storageClassName Invalid",
  ]);
  expect(causes(CSIStorageCapacity.validateUpdate(capacity("a"), capacity("b")))).toEqual(["storageClassName Invalid"]);
});

it("gives a VolumeAttributesClass fixed parameters", () => {
  const attributes = (parameters: object) => named({ driverName: "disk", parameters });
  expect(causes(VolumeAttributesClass.validate(attributes({})))).toEqual(["parameters Required"]);
  expect(causes(VolumeAttributesClass.validateUpdate(attributes({ a: "1" }), attributes({ a: "2" })))).toEqual([
    "parameters Forbidden",
  ]);
});
