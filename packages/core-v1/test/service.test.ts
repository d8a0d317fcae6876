import { causes, warnings } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { Service } from "../src/generated/index.js";

const service = (spec: object, metadata: object = {}) => ({
  metadata: { name: "web", ...metadata },
  spec: { ports: [{ port: 80 }], ...spec },
});
const on = (kubernetesVersion: string) => ({ kubernetesVersion });
const balancer = { type: "LoadBalancer" };
const local = { ...balancer, externalTrafficPolicy: "Local" };
const alias = { type: "ExternalName", externalName: "example.com." };
const twoPorts = (first: object, second: object) => ({
  ports: [
    { name: "a", port: 80, ...first },
    { name: "b", port: 81, ...second },
  ],
});

describe("create", () => {
  it.each([
    [{}, []],
    [{ ports: [] }, ["spec.ports Required"]],
    [{ ports: [], clusterIP: "None" }, []],
    [{ ports: [{}] }, ["spec.ports[0].port Invalid", "spec.ports[0].targetPort Invalid"]],
    [{ ports: [{ port: 80, targetPort: "8080" }] }, ["spec.ports[0].targetPort Invalid"]],
    [{ ports: [{ port: 80, targetPort: "" }] }, []],
    [{ ports: [{ port: 80, nodePort: 30080 }] }, ["spec.ports[0].nodePort Forbidden"]],
    [twoPorts({}, { name: "" }), ["spec.ports[1].name Required"]],
    [twoPorts({}, { name: "a" }), ["spec.ports[1].name Duplicate"]],
    [twoPorts({}, { port: 80 }), ["spec.ports[1] Duplicate"]],
    [{ ...balancer, ...twoPorts({}, { port: 80 }) }, ["spec.ports[1] Duplicate", "spec.ports[1].nodePort Duplicate"]],
    [{ ...balancer, ...twoPorts({ nodePort: 30080 }, { nodePort: 30080, port: 80, protocol: "UDP" }) }, []],
    [
      { ...balancer, ...twoPorts({ nodePort: 30080 }, { nodePort: 30080, protocol: "UDP" }) },
      ["spec.ports[1].nodePort Invalid"],
    ],
    [{ type: "NodePort", ports: [{ port: 80, nodePort: 70000 }] }, []],
    [{ type: "NodePort", clusterIP: "None" }, ["spec.clusterIPs[0] Invalid"]],
    [{ clusterIP: "none" }, ["spec.clusterIPs[0] Invalid"]],
    [{ clusterIP: "None", clusterIPs: ["None", "None"] }, ["spec.clusterIPs Invalid", "spec.clusterIPs[1] Invalid"]],
    [{ clusterIPs: ["10.0.0.9"] }, ["spec.clusterIPs Invalid"]],
    [{ clusterIP: "None", clusterIPs: ["None", "10.0.0.9"] }, ["spec.clusterIPs Invalid"]],
    [{ clusterIP: "10.0.0.9", clusterIPs: ["10.0.0.9", "10.0.0.10"] }, ["spec.clusterIPs Invalid"]],
    [{ clusterIP: "10.0.0.9", ipFamilies: ["IPv6"] }, ["spec.clusterIPs[0] Invalid"]],
    [{ ipFamilies: ["IPv4", "IPv6"] }, ["spec.ipFamilyPolicy Invalid"]],
    [{ ipFamilies: ["IPv4", "IPv6"], clusterIP: "None" }, []],
    [{ ipFamilies: ["IPv4", "IPv4"] }, ["spec.ipFamilies[1] Duplicate"]],
    [alias, []],
    [{ ...alias, externalName: "." }, ["spec.externalName Required"]],
    [
      { ...alias, clusterIP: "None", ipFamilyPolicy: "SingleStack" },
      ["spec.clusterIPs Forbidden", "spec.ipFamilyPolicy Forbidden"],
    ],
    [
      { externalIPs: ["127.0.0.1", "fe80::1", "224.0.1.1"] },
      ["spec.externalIPs[0] Invalid", "spec.externalIPs[1] Invalid"],
    ],
    [{ externalTrafficPolicy: "Local" }, ["spec.externalTrafficPolicy Invalid"]],
    [{ externalTrafficPolicy: "Local", externalIPs: ["192.0.2.1"] }, []],
    [{ ...balancer, healthCheckNodePort: 30100 }, ["spec.healthCheckNodePort Invalid"]],
    [
      { ...local, healthCheckNodePort: 30100, ports: [{ port: 80, nodePort: 30100 }] },
      ["spec.healthCheckNodePort Invalid"],
    ],
    [{ loadBalancerSourceRanges: [" 10.0.0.0/8"] }, ["spec.LoadBalancerSourceRanges Forbidden"]],
    [{ ...balancer, loadBalancerSourceRanges: ["10.0.0.1"] }, ["spec.LoadBalancerSourceRanges[0] Invalid"]],
    [{ allocateLoadBalancerNodePorts: false }, ["spec.allocateLoadBalancerNodePorts Forbidden"]],
    [{ sessionAffinityConfig: { clientIP: { timeoutSeconds: 0 } } }, []],
    [
      { sessionAffinity: "ClientIP", sessionAffinityConfig: { clientIP: { timeoutSeconds: 86401 } } },
      ["spec.sessionAffinityConfig.clientIP.timeoutSeconds Invalid"],
    ],
  ])("judges %j", (spec, expected) => {
    expect(causes(Service.validate(service(spec)))).toEqual(expected);
  });

  it("reads the annotations that stand for fields", () => {
    const [ranges, mode] = [
      "service.beta.kubernetes.io/load-balancer-source-ranges",
      "service.kubernetes.io/topology-mode",
    ];
    const annotations = {
      [ranges]: "10.0.0.0/8,",
      [mode]: "Auto",
      "service.kubernetes.io/topology-aware-hints": "auto",
    };
    expect(causes(Service.validate(service(balancer, { annotations })))).toEqual([
      `metadata.annotations[${ranges}] Invalid`,
      `metadata.annotations[${mode}] Invalid`,
    ]);
  });

  it.each([
    [{ externalName: "example.com" }, "spec.externalName"],
    [{ clusterIP: "None", externalIPs: ["192.0.2.1"] }, "spec.externalIPs"],
    [{ type: "NodePort", ports: [{ port: 80, nodePort: 70000 }] }, "spec.ports[0].nodePort"],
  ])("warns of %j", (spec, field) => {
    expect(warnings(Service.validate(service(spec)))).toEqual([field]);
  });

  it("points at clusterIP where the server names the list", () => {
    expect(Service.validate(service({ clusterIP: "none" })).issues[0]?.path).toEqual(["spec", "clusterIP"]);
  });
});

describe("releases", () => {
  it.each([
    [service({}, { name: "3d" }), "1.35", "1.36", "metadata.name Invalid"],
    [service({ trafficDistribution: "PreferSameNode" }), "1.33", "1.34", "spec.trafficDistribution NotSupported"],
    [service({ externalIPs: ["192.0.2.01"] }), "1.36", "1.35", "spec.externalIPs[0] Invalid"],
    [
      service({ ...balancer, loadBalancerSourceRanges: ["10.0.0.1/8"] }),
      "1.36",
      "1.35",
      "spec.LoadBalancerSourceRanges[0] Invalid",
    ],
  ])("refuses %j in %s and takes it in %s", (object, refuses, takes, cause) => {
    expect(causes(Service.validate(object, on(refuses)))).toEqual([cause]);
    expect(causes(Service.validate(object, on(takes)))).toEqual([]);
  });

  it("checks finalizers on update, and the prefix of the name until 1.33", () => {
    const change = (release: string) =>
      causes(Service.validateUpdate(service({}), service({}, { generateName: "A", finalizers: ["a"] }), on(release)));
    expect(change("1.34")).toEqual(["metadata.finalizers[0] Invalid"]);
    expect(change("1.33")).toEqual(["metadata.finalizers[0] Invalid", "metadata.generateName Invalid"]);
  });

  it("lets an update keep an ambiguous address, with a warning", () => {
    const old = service({ externalIPs: ["192.0.2.01"] });
    const result = Service.validateUpdate(old, old, on("1.36"));
    expect([causes(result), warnings(result)]).toEqual([[], ["spec.externalIPs[0]"]]);
  });
});

describe("update", () => {
  const pinned = { clusterIP: "10.96.0.77" };
  const dual = { ...pinned, clusterIPs: ["10.96.0.77", "fd00::77"], ipFamilyPolicy: "RequireDualStack" };
  const nodePort = { type: "NodePort", ports: [{ port: 80, nodePort: 30177 }] };

  it.each([
    [pinned, {}, []],
    [{}, pinned, []],
    [pinned, { clusterIP: "10.96.0.78" }, ["spec.clusterIPs[0] Invalid"]],
    [{}, { clusterIP: "None" }, ["spec.clusterIPs[0] Invalid"]],
    [{ clusterIP: "None" }, {}, []],
    [{ clusterIP: "None" }, { type: "NodePort" }, ["spec.clusterIPs[0] Invalid"]],
    [pinned, { ...alias, ...pinned }, []],
    [pinned, alias, []],
    [alias, { clusterIP: "None" }, []],
    [{ ipFamilies: ["IPv4"] }, { ipFamilies: ["IPv6"] }, ["spec.ipFamilies[0] Invalid"]],
    [dual, { ...dual, ipFamilyPolicy: "SingleStack" }, []],
    [dual, { ...dual, clusterIPs: ["10.96.0.77"] }, ["spec.ipFamilyPolicy Invalid"]],
    [nodePort, { ...nodePort, type: "ClusterIP" }, []],
    [nodePort, { ports: [{ port: 80, nodePort: 30178 }] }, ["spec.ports[0].nodePort Forbidden"]],
    [{ ...local, loadBalancerClass: "a" }, { externalTrafficPolicy: "Local", loadBalancerClass: "a" }, []],
    [balancer, { ...balancer, loadBalancerClass: "a" }, ["spec.loadBalancerClass Invalid"]],
    [{ ...local, healthCheckNodePort: 30179 }, local, []],
    [
      { ...local, healthCheckNodePort: 30179 },
      { ...local, healthCheckNodePort: 30180 },
      ["spec.healthCheckNodePort Forbidden"],
    ],
  ])("judges %j to %j", (before, after, expected) => {
    expect(causes(Service.validateUpdate(service(before), service(after)))).toEqual(expected);
  });
});

it.each([
  [{ ports: [{ port: 80, nodePort: 30080 }] }, []],
  [{ type: "NodePort", externalTrafficPolicy: "Local" }, []],
  [{ type: "ClusterIP", externalTrafficPolicy: "Local" }, []],
  [{ ipFamilies: ["IPv4", "IPv6"], healthCheckNodePort: 30100 }, []],
  [{ clusterIP: "none" }, ["spec.clusterIPs[0] Invalid"]],
  [{ ports: [{ port: 70000 }] }, ["spec.ports[0].port Invalid"]],
  [{ ...alias, clusterIP: "None" }, ["spec.clusterIPs Forbidden"]],
])("judges the patch %j", (spec, expected) => {
  expect(causes(Service.validate({ metadata: { name: "web" }, spec }, { partial: true }))).toEqual(expected);
});

it("fills in defaults", () => {
  const input = { metadata: { name: "web" }, spec: { type: "LoadBalancer" as const, ports: [{ port: 80 }] } };
  expect(Service.withDefaults(input).spec).toEqual({
    type: "LoadBalancer",
    ports: [{ port: 80, targetPort: 80, protocol: "TCP" }],
    allocateLoadBalancerNodePorts: true,
    externalTrafficPolicy: "Cluster",
    internalTrafficPolicy: "Cluster",
    sessionAffinity: "None",
  });
});
