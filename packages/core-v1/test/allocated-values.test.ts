/** Updates from a manifest, which does not show what the server allocated. */
import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { ConfigMap, Node, PersistentVolumeClaim, Pod, Service } from "../src/generated/index.js";

const ports = [{ port: 80 }];
const local = { type: "LoadBalancer", externalTrafficPolicy: "Local", ports };
const address = { clusterIP: "10.96.0.7" };
const exported = { ...address, clusterIPs: ["10.96.0.7"], ipFamilies: ["IPv4"], ipFamilyPolicy: "SingleStack" };
const dual = { ports, ipFamilyPolicy: "PreferDualStack" };
const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
const pod = { containers: [{ name: "a", image: "a:1" }] };

function update(kind, before: object, after: object, metadata = {}) {
  const result = kind.validateUpdate(
    { metadata: { name: "a", ...metadata }, spec: before },
    { metadata: { name: "a" }, spec: after },
  );
  const assumed = result.issues.filter(({ code }) => code === "update/allocated-value").map(({ field }) => field);
  return { errors: causes(result), assumed };
}

it.each([
  [Service, { ports }, {}, []],
  [Service, { ports }, address, ["spec.clusterIP"]],
  [Service, { ports }, exported, ["spec.clusterIP"]],
  [Service, { ports }, { clusterIPs: ["10.96.0.7"] }, ["spec.clusterIPs[0]"]],
  [Service, { ports }, { ipFamilies: ["IPv4"] }, ["spec.ipFamilies[0]"]],
  [Service, { ports, ...address }, exported, []],
  [Service, { ...dual, ...address }, { clusterIPs: ["10.96.0.7", "fd00::7"] }, ["spec.clusterIPs[1]"]],
  [Service, { ports }, { ...exported, type: "ExternalName", externalName: "a.example" }, ["spec.clusterIP"]],
  [Service, { type: "ExternalName", externalName: "a.example" }, { ...address, ports, type: "ClusterIP" }, []],
  [Service, local, { healthCheckNodePort: 31000 }, ["spec.healthCheckNodePort"]],
  [Service, { type: "LoadBalancer", ports }, { ...local, healthCheckNodePort: 31000 }, []],
  [Service, { type: "NodePort", ports }, { ports: [{ port: 80, nodePort: 31000 }] }, []],
  [
    Service,
    { type: "NodePort", ports },
    { type: "ClusterIP", ports: [{ port: 80, nodePort: 31000 }] },
    ["spec.ports[0].nodePort"],
  ],
  [
    PersistentVolumeClaim,
    claim,
    { volumeName: "v", storageClassName: "c" },
    ["spec.volumeName", "spec.storageClassName"],
  ],
  [Pod, pod, { nodeName: "n" }, ["spec.nodeName"]],
  [Node, {}, { podCIDR: "10.0.0.0/24" }, ["spec.podCIDR"]],
])("takes what the server may have allocated, with a warning: %#", (kind, before, change, assumed) => {
  expect(update(kind, before, { ...before, ...change })).toEqual({ errors: [], assumed });
});

it.each([
  [Service, { ports }, { clusterIP: "None" }, "spec.clusterIPs[0] Invalid"],
  [Service, { ports }, { clusterIP: "ten" }, "spec.clusterIPs[0] Invalid"],
  [Service, { ports, clusterIP: "10.96.0.8" }, address, "spec.clusterIPs[0] Invalid"],
  [Service, { ports, ipFamilies: ["IPv6"] }, { ...address, ipFamilies: undefined }, "spec.clusterIPs[0] Invalid"],
  [Pod, { ...pod, schedulingGates: [{ name: "wait" }] }, { nodeName: "n" }, "spec Forbidden"],
])("refuses what it cannot have allocated: %#", (kind, before, change, error) => {
  expect(update(kind, before, { ...before, ...change })).toEqual({ errors: [error], assumed: [] });
});

it("assumes nothing of a stored object", () => {
  expect(update(Pod, pod, { ...pod, nodeName: "n" }, { uid: "1" })).toEqual({
    errors: ["spec Forbidden"],
    assumed: [],
  });
});

it("takes a name that the server may have generated", () => {
  const renamed = (name: string) =>
    causes(ConfigMap.validateUpdate({ metadata: { generateName: "a-" } }, { metadata: { name } }));
  expect([renamed("a-x7k2p"), renamed("b-x7k2p")]).toEqual([[], ["metadata.name Invalid"]]);
});
