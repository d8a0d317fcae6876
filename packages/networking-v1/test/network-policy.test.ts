import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { NetworkPolicy } from "../src/generated/index.js";

const metadata = { name: "shop" };
const judge = (rule: object, kubernetesVersion = "1.34") =>
  causes(NetworkPolicy.validate({ metadata, spec: { egress: [rule] } }, { kubernetesVersion }));

it.each([
  [{ port: 80, endPort: 80 }, undefined],
  [{ port: 0 }, "port Invalid"],
  [{ port: "80" }, "port Invalid"],
  [{ port: 81, endPort: 80 }, "endPort Invalid"],
  [{ port: "http", endPort: 80 }, "endPort Invalid"],
  [{ endPort: 80 }, "endPort Invalid"],
  [{ protocol: "tcp" }, "protocol NotSupported"],
])("judges the port %j", (port, fault) => {
  expect(judge({ ports: [port] })).toEqual(fault ? [`spec.egress[0].ports[0].${fault}`] : []);
});

it.each([
  [{ podSelector: {}, namespaceSelector: {} }, undefined],
  [{ ipBlock: { cidr: "10.0.0.0/8", except: ["10.1.0.0/16"] } }, undefined],
  [{}, " Required"],
  [{ podSelector: {}, ipBlock: { cidr: "10.0.0.0/8" } }, " Forbidden"],
  [{ ipBlock: { except: ["x"] } }, ".ipBlock.cidr Required"],
  [{ ipBlock: { cidr: "10.0.0.0/8", except: ["10.0.0.0/8"] } }, ".ipBlock.except[0] Invalid"],
  [{ ipBlock: { cidr: "10.0.0.0/8", except: ["11.0.0.0/16"] } }, ".ipBlock.except[0] Invalid"],
])("judges the peer %j", (peer, fault) => {
  expect(judge({ to: [peer] })).toEqual(fault ? [`spec.egress[0].to[0]${fault}`] : []);
});

it("refuses host bits in a range from 1.36 on", () => {
  const rule = { to: [{ ipBlock: { cidr: "10.0.0.1/8" } }] };
  expect(judge(rule, "1.35")).toEqual([]);
  expect(judge(rule, "1.36")).toEqual(["spec.egress[0].to[0].ipBlock.cidr Invalid"]);
});

it("fills in the protocol and the policy types", () => {
  expect(NetworkPolicy.withDefaults({ metadata, spec: { egress: [{ ports: [{}] }] } }).spec).toEqual({
    podSelector: {},
    egress: [{ ports: [{ protocol: "TCP" }] }],
    policyTypes: ["Ingress", "Egress"],
  });
});
