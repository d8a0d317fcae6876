import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { PersistentVolume } from "../src/generated/index.js";

const volume = (spec: object) => ({
  metadata: { name: "data" },
  spec: { capacity: { storage: "1Gi" }, accessModes: ["ReadWriteOnce"], ...spec },
});
const nfs = { server: "files", path: "/" };
const csi = { driver: "Disk.example.com", volumeHandle: "a" };
const iscsi = { targetPortal: "shelf", iqn: "iqn.2026-03.com.example:a" };
const affinity = (key: string) => ({
  nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key, operator: "Exists" }] }] } },
});

it.each([
  [{}, ["spec Required"]],
  [{ nfs, cephfs: {}, csi }, ["spec.cephFS Forbidden", "spec.csi Forbidden"]],
  [{ nfs, flexVolume: { driver: "a" } }, []],
  [{ nfs, capacity: {} }, ["spec.capacity NotSupported", "spec.capacity Required"]],
  [{ nfs, capacity: { storage: 0, cpu: 1 } }, ["spec.capacity NotSupported", "spec.capacity[storage] Invalid"]],
  [{ nfs, accessModes: ["ReadWriteOncePod", "ReadOnlyMany"] }, ["spec.accessModes Forbidden"]],
  [{ nfs, nodeAffinity: {} }, ["spec.nodeAffinity.required Required"]],
  [{ nfs, volumeAttributesClassName: "" }, ["spec.csi Required", "spec.volumeAttributesClassName Required"]],
  [{ nfs: { server: "files" } }, ["spec.nfs.path Invalid", "spec.nfs.path Required"]],
  [
    { hostPath: { path: "/a/../b", type: "Folder" } },
    ["spec.hostPath.path Invalid", "spec.hostPath.type NotSupported"],
  ],
  [
    { hostPath: { path: "//." }, persistentVolumeReclaimPolicy: "Recycle" },
    ["spec.persistentVolumeReclaimPolicy Forbidden"],
  ],
  [{ local: { path: "a..b" } }, ["spec.nodeAffinity Required"]],
  [
    { gcePersistentDisk: { partition: 256 } },
    ["spec.persistentDisk.partition Invalid", "spec.persistentDisk.pdName Required"],
  ],
  [{ csi: { ...csi, driver: "a".repeat(64) } }, ["spec.csi.driver TooLong"]],
  [
    { csi: { ...csi, nodeStageSecretRef: {}, nodeExpandSecretRef: { name: "a" } } },
    ["spec.csi.nodeExpandSecretRef.namespace Required"],
  ],
  [{ iscsi: { ...iscsi, iqn: "iqn.2026-03.com.example" } }, ["spec.iscsi.iqn Invalid"]],
  [{ iscsi: { ...iscsi, iqn: "iqn.2026-03.com.example:a b" } }, ["spec.iscsi.iqn Invalid"]],
  [{ iscsi: { ...iscsi, iqn: "iqn iqn.2026-03.com.example:a:b" } }, []],
  [{ iscsi: { ...iscsi, iqn: `naa.${"a".repeat(32)}`, initiatorName: "eui.1" } }, ["spec.iscsi.initiatorname Invalid"]],
  [
    { iscsi: { ...iscsi, targetPortal: "a".repeat(60), initiatorName: iscsi.iqn } },
    ["spec.iscsi.targetportal Invalid"],
  ],
  [{ iscsi: { ...iscsi, chapAuthDiscovery: true } }, ["spec.iscsi.secretRef Required"]],
  [{ fc: { targetWWNs: ["a"], wwids: ["b"] } }, ["spec.fc.lun Required", "spec.fc.targetWWNs Invalid"]],
  [{ flocker: { datasetName: "a", datasetUUID: "b" } }, ["spec.flocker Invalid"]],
  [{ quobyte: { registry: "a:1,::1:2", volume: "a" } }, ["spec.quobyte.registry Invalid"]],
  [{ quobyte: { registry: "a", volume: "a", tenant: "a".repeat(65) } }, ["spec.quobyte.tenant Required"]],
  [{ azureDisk: { diskName: "a", diskURI: "https://a", kind: "Managed" } }, ["spec.azureDisk.diskURI NotSupported"]],
  [
    { azureFile: { secretName: "a", shareName: "a", secretNamespace: "" } },
    ["spec.azureFile.secretNamespace Required"],
  ],
  [
    { flexVolume: { driver: "a", options: { "a.K8s.io/b": "", "ak8s.io": "" } } },
    ["spec.flexVolume.options[a.K8s.io/b] Invalid"],
  ],
  [
    { storageos: { volumeName: "A", secretRef: { name: "a" } } },
    ["spec.storageos.secretRef.namespace Required", "spec.storageos.volumeName Invalid"],
  ],
])("judges %j", (spec, expected) => {
  expect(causes(PersistentVolume.validate(volume(spec)))).toEqual(expected);
});

it.each([
  [{ nfs }, { nfs, capacity: { storage: "2Gi" }, ...affinity("a") }, []],
  [{ nfs }, { nfs: { ...nfs, path: "/b" } }, ["spec.persistentvolumesource Forbidden"]],
  [{ nfs }, { nfs, volumeMode: "Block" }, ["volumeMode Invalid"]],
  [{ csi }, { csi: { ...csi, controllerExpandSecretRef: { name: "a", namespace: "b" } } }, []],
  [{ csi, volumeAttributesClassName: "gold" }, { csi }, ["spec.volumeAttributesClassName Forbidden"]],
  [{ nfs, ...affinity("beta.kubernetes.io/os") }, { nfs, ...affinity("kubernetes.io/os") }, []],
  [{ nfs, ...affinity("kubernetes.io/os") }, { nfs, ...affinity("beta.kubernetes.io/os") }, ["nodeAffinity Invalid"]],
])("judges the change of %j to %j", (before, after, expected) => {
  expect(causes(PersistentVolume.validateUpdate(volume(before), volume(after)))).toEqual(expected);
});

it("fills in defaults", () => {
  const spec = { accessModes: [], rbd: { monitors: ["a"], image: "b" } };
  expect(PersistentVolume.withDefaults({ metadata: { name: "data" }, spec })).toMatchObject({
    spec: { persistentVolumeReclaimPolicy: "Retain", volumeMode: "Filesystem", rbd: { pool: "rbd", user: "admin" } },
    status: { phase: "Pending" },
  });
});

it("refuses a patch whose capacity holds another resource than storage", () => {
  const patch = (capacity: Record<string, string>) =>
    PersistentVolume.patch({ metadata: { name: "a" }, spec: { capacity } });
  expect(() => patch({ storage: "1Gi" })).not.toThrow();
  expect(() => patch({ size: "1Gi" })).toThrow("must hold storage");
});
