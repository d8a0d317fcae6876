import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { Binding, Endpoints, Event, Namespace, Node, ServiceAccount } from "../src/generated/index.js";

const named = (body: object) => ({ metadata: { name: "a" }, ...body });

describe("Node", () => {
  const taint = { key: "a", effect: "NoSchedule" };
  const [taintsKey, avoidKey] = [
    "scheduler.alpha.kubernetes.io/taints",
    "scheduler.alpha.kubernetes.io/preferAvoidPods",
  ];
  const annotated = (key: string, value: string) => ({ metadata: { name: "a", annotations: { [key]: value } } });

  it.each([
    [
      { spec: { taints: [taint, taint, { key: "b" }] } },
      ["metadata.taints[1] Duplicate", "metadata.taints[2].effect Required"],
    ],
    [{ spec: { podCIDR: "10.0.0.0" } }, ["spec.podCIDRs[0] Invalid"]],
    [{ spec: { podCIDRs: ["10.0.0.0/24", "10.0.1.0/24"] } }, ["spec.podCIDRs Invalid"]],
    [{ spec: { podCIDR: "10.0.0.0/24", podCIDRs: ["overruled"] } }, []],
    [{ spec: { configSource: {} } }, []],
    [{ status: { capacity: { pods: 0.5 } } }, ["status.allocatable.pods Invalid", "status.capacity.pods Invalid"]],
    [{ status: { nodeInfo: { swap: { capacity: 0 } } } }, ["metadata.nodeSwapStatus.capacity Invalid"]],
    [annotated(taintsKey, "{}"), ["metadata.annotations Invalid"]],
    [annotated(taintsKey, '[{"Key":"a"}]'), [`metadata.annotations.${taintsKey}[0].effect Required`]],
    [annotated(taintsKey, '[{"timeAdded":"noon"}]'), ["metadata.annotations Invalid"]],
    [annotated(avoidKey, "["), ["metadata.annotations.AvoidPods Invalid"]],
    [annotated(avoidKey, '{"preferAvoidPods":[{}]}'), [`metadata.annotations.${avoidKey}[0].PodSignature Required`]],
    [
      annotated(avoidKey, '{"preferAvoidPods":[{"podSignature":{"podController":{"controller":false}}}]}'),
      [`metadata.annotations.${avoidKey}[0].PodSignature.PodController.Controller Invalid`],
    ],
  ])("judges %j", (body, expected) => {
    expect(causes(Node.validate(named(body)))).toEqual(expected);
  });

  it.each([
    [{ podCIDR: "a" }, ["spec", "podCIDR"]],
    [{ podCIDRs: ["a"] }, ["spec", "podCIDRs", 0]],
  ])("points at the range as written in %j", (spec, path) => {
    expect(Node.validate(named({ spec })).issues.map((issue) => issue.path)).toEqual([path]);
  });

  it.each([
    [{}, { podCIDR: "10.0.0.0/24", providerID: "a" }, []],
    [{ podCIDR: "10.0.0.0/24" }, { podCIDRs: ["10.0.0.0/24"] }, []],
    [
      { podCIDR: "10.0.0.0/24", providerID: "a" },
      { externalID: "a" },
      ["spec.externalID Forbidden", "spec.podCIDRs Forbidden", "spec.providerID Forbidden"],
    ],
  ])("judges the change of %j to %j", (before, after, expected) => {
    expect(causes(Node.validateUpdate(named({ spec: before }), named({ spec: after })))).toEqual(expected);
  });
});

describe("Namespace", () => {
  it.each([
    [{ metadata: { name: "a.b" } }, ["metadata.name Invalid"]],
    [{ metadata: { name: "a", labels: { "kubernetes.io/metadata.name": "not a label" } } }, []],
    [{ spec: { finalizers: ["backup"] } }, ["spec.finalizers Invalid"]],
  ])("judges %j", (body, expected) => {
    expect(causes(Namespace.validate(named(body)))).toEqual(expected);
  });

  it("gets its label, finalizer and phase", () => {
    expect(Namespace.withDefaults(named({}))).toMatchObject({
      metadata: { labels: { "kubernetes.io/metadata.name": "a" } },
      spec: { finalizers: ["kubernetes"] },
      status: { phase: "Active" },
    });
  });
});

it.each([
  [{ addresses: [{ ip: "192.0.2.1" }] }, []],
  [{ ports: [{ port: 80 }] }, ["subsets[0] Required"]],
  [
    { notReadyAddresses: [{ ip: "169.254.0.1", nodeName: "" }] },
    ["subsets[0].notReadyAddresses[0].ip Invalid", "subsets[0].notReadyAddresses[0].nodeName Invalid"],
  ],
  [
    { addresses: [{ ip: "192.0.2.1" }], ports: [{ port: 80 }, { name: "a" }] },
    ["subsets[0].ports[0].name Required", "subsets[0].ports[1].port Invalid"],
  ],
])("judges the Endpoints subset %j", (subset, expected) => {
  expect(causes(Endpoints.validate(named({ subsets: [subset] })))).toEqual(expected);
});

const timed = {
  eventTime: "2026-03-01T08:00:00.000000Z",
  reportingComponent: "a",
  reportingInstance: "a",
  action: "a",
  reason: "a",
};

it.each([
  ["default", { type: "Any" }, []],
  ["kube-system", {}, ["involvedObject.namespace Invalid"]],
  ["kube-system", timed, []],
  ["default", { involvedObject: { namespace: "shop" } }, ["involvedObject.namespace Invalid"]],
  [undefined, { involvedObject: { namespace: "shop" } }, []],
  ["default", { ...timed, action: "", message: "é".repeat(513) }, ["action Required", "message Invalid"]],
  ["default", { ...timed, reportingComponent: "a b" }, ["reportingComponent Invalid"]],
])("judges an Event in %s with %j", (namespace, body, expected) => {
  expect(causes(Event.validate({ metadata: { name: "A:b", namespace }, ...body }))).toEqual(expected);
});

it("binds a Pod to a named Node", () => {
  expect(causes(Binding.validate(named({ target: { name: "rack1" } })))).toEqual([]);
  expect(causes(Binding.validate(named({ target: { kind: "Pod" } })))).toEqual([
    "target.kind NotSupported",
    "target.name Required",
  ]);
});

it("keeps only the names of a ServiceAccount's Secrets", () => {
  expect(ServiceAccount.withDefaults(named({ secrets: [{ name: "a", kind: "Secret" }] })).secrets).toEqual([
    { name: "a" },
  ]);
});
