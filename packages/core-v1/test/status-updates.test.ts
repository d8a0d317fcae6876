import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Namespace, Node, ResourceQuota, Service } from "../src/generated/index.js";

const ports = [{ port: 80 }];
const balancer = { type: "LoadBalancer", ports };
const reached = (ingress: object) => ({ loadBalancer: { ingress: [ingress] } });
const address = { type: "Hostname", address: "a" };

it.each([
  [Service, balancer, reached({ ip: "192.0.2.1", hostname: "a.example.com" }), []],
  [
    Service,
    balancer,
    reached({ ip: "a", ipMode: "NAT" }),
    ["status.loadBalancer.ingress[0].ip Invalid", "status.loadBalancer.ingress[0].ipMode NotSupported"],
  ],
  [
    Service,
    balancer,
    reached({ hostname: "192.0.2.1", ipMode: "VIP" }),
    ["status.loadBalancer.ingress[0].hostname Invalid", "status.loadBalancer.ingress[0].ipMode Forbidden"],
  ],
  [Service, { ports }, reached({ ip: "192.0.2.1" }), ["status.loadBalancer.ingress Forbidden"]],
  [Namespace, {}, {}, []],
  [Namespace, {}, { phase: "Terminating" }, ["status.Phase Invalid"]],
  [ResourceQuota, {}, { used: { pods: -1 } }, ["status.used[pods] Invalid"]],
  [
    Node,
    {},
    { addresses: [address, address], allocatable: { cpu: -1 } },
    ["status.addresses[1] Duplicate", "status.allocatable.cpu Invalid"],
  ],
])("judges status %#", (kind, spec, status, expected) => {
  const before = { metadata: { name: "a" }, spec };
  expect(causes(kind.validateUpdate(before, { ...before, status }, { subresource: "status" }))).toEqual(expected);
});
