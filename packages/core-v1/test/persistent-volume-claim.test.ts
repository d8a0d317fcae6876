import { causes, warnings } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { PersistentVolumeClaim } from "../src/generated/index.js";

const size = (storage: string) => ({ resources: { requests: { storage } } });
const claim = (spec: object, metadata: object = {}) => ({
  metadata: { name: "data", ...metadata },
  spec: { accessModes: ["ReadWriteOnce" as const], ...size("2Gi"), ...spec },
});
const clone = { kind: "PersistentVolumeClaim", name: "a" };
const image = { apiGroup: "example.com", kind: "Image", name: "a" };

it.each([
  [{ storageClassName: "" }, []],
  [{ accessModes: ["RWO"] }, ["spec.accessModes NotSupported"]],
  [{ resources: {} }, ["spec.resources[storage] Required"]],
  [size("0"), ["spec.resources[storage] Invalid"]],
  [{ dataSourceRef: { kind: "Pod", name: "a" } }, ["spec.dataSource Invalid", "spec.dataSourceRef Invalid"]],
  [{ dataSource: clone, dataSourceRef: image }, ["spec Invalid"]],
  [{ dataSource: clone, dataSourceRef: { ...clone, apiGroup: "" } }, ["spec Invalid"]],
])("judges %j", (spec, expected) => {
  expect(causes(PersistentVolumeClaim.validate(claim(spec)))).toEqual(expected);
});

it.each([
  [{ dataSource: image }, "spec.dataSource"],
  [{ dataSourceRef: { ...clone, namespace: "Other" } }, "spec.dataSourceRef"],
  [{ volumeAttributesClassName: "Gold" }, "spec.volumeAttributesClassName"],
])("warns that 1.33 drops %j", (spec, field) => {
  const result = PersistentVolumeClaim.validate(claim(spec), { kubernetesVersion: "1.33" });
  expect([causes(result), warnings(result)]).toEqual([[], [field]]);
});

it("warns of a size in thousandths", () => {
  expect(warnings(PersistentVolumeClaim.validate(claim(size("500m"))))).toEqual(["spec.resources[storage]"]);
});

it("fills each field for a source from the other", () => {
  expect(PersistentVolumeClaim.withDefaults(claim({ dataSourceRef: image })).spec).toMatchObject({
    dataSource: image,
    volumeMode: "Filesystem",
  });
});

describe("update", () => {
  const shrinks = "spec.resources.requests.storage Forbidden";

  it.each([
    [{}, size("3Gi"), []],
    [{}, size("2048Mi"), []],
    [{}, size("1Gi"), [shrinks]],
    [{}, { storageClassName: "fast", volumeName: "a", volumeAttributesClassName: "gold" }, []],
    [{ storageClassName: "slow" }, { storageClassName: "fast" }, ["spec Forbidden"]],
    [{}, { volumeMode: "Block" }, ["spec Forbidden", "volumeMode Invalid"]],
    [{ dataSource: clone }, { dataSourceRef: clone }, []],
  ])("takes a manifest to be bound: %j to %j", (before, after, expected) => {
    expect(causes(PersistentVolumeClaim.validateUpdate(claim(before), claim(after)))).toEqual(expected);
  });

  const bound = { phase: "Bound", capacity: { storage: "1Gi" } };

  it.each([
    [{ phase: "Pending" }, size("3Gi"), "1.34", ["spec Forbidden"]],
    [bound, size("1500Mi"), "1.34", []],
    [bound, size("1500Mi"), "1.31", [shrinks]],
    [bound, size("1Gi"), "1.34", [shrinks]],
    [bound, { volumeAttributesClassName: undefined }, "1.34", []],
    [
      { ...bound, currentVolumeAttributesClassName: "gold" },
      { volumeAttributesClassName: "" },
      "1.34",
      ["spec.volumeAttributesClassName Forbidden"],
    ],
  ])("goes by the status %j for %j in %s", (status, change, kubernetesVersion, expected) => {
    const gold = { volumeAttributesClassName: "gold" };
    const result = PersistentVolumeClaim.validateUpdate({ ...claim(gold), status }, claim({ ...gold, ...change }), {
      kubernetesVersion,
    });
    expect(causes(result)).toEqual(expected);
  });

  it("lets the class move from its annotation to its field, and no further", () => {
    const key = "volume.beta.kubernetes.io/storage-class";
    const before = claim({}, { annotations: { [key]: "fast" } });
    expect(causes(PersistentVolumeClaim.validateUpdate(before, claim({ storageClassName: "fast" })))).toEqual([]);
    expect(causes(PersistentVolumeClaim.validateUpdate(before, claim({})))).toEqual([
      `metadata.annotations.${key} Invalid`,
    ]);
  });
});
