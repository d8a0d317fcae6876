import { describe, expect, it } from "vitest";
import { heads, inNamespace, lines, object, pod, service, severities, template, workload } from "./support.js";

const selector = { app: "web" };
const ports = [{ name: "http", containerPort: 8080 }];
const web = workload("Deployment", { template: template({}, { ports }) });
const sendingTo = (targetPort, more) => service({ selector, ports: [{ port: 80, targetPort, ...more }] });

describe("selectors", () => {
  it("offers the label that was meant", () => {
    expect(lines([service({ selector: { app: "wbe" } }), web])).toEqual([
      '0 warning links/selects-nothing spec.selector: selects no Pod in namespace "shop"; did you mean "app=web", as in Deployment "web"?',
    ]);
    expect(lines([service({ selector: { ...selector, tier: "front" } }), web])[0]).toContain('lack only "tier=front"');
  });

  it("keeps to the namespace, and counts existing Pods that run", () => {
    expect(severities([service({ selector }), inNamespace("other", web)])).toEqual(["warning"]);
    expect(lines([service({ selector })], { existing: [pod()] })).toEqual([]);
    expect(severities([service({ selector })], { existing: [{ ...pod(), status: { phase: "Failed" } }] })).toEqual([
      "warning",
    ]);
  });

  it("does not count the Pods that a rollout replaces", () => {
    const ownedBy = (kind, one) => ({
      ...one,
      metadata: { ...one.metadata, ownerReferences: [{ apiVersion: "apps/v1", kind, name: "web" }] },
    });
    const existing = [web, ownedBy("Deployment", workload("ReplicaSet")), ownedBy("ReplicaSet", pod())];
    const relabelled = workload("Deployment", { template: template({}, {}, { name: "shop" }) });
    expect(severities([service({ selector }), relabelled], { existing })).toEqual(["warning"]);
  });

  it.each([
    [service({ selector: { "statefulset.kubernetes.io/pod-name": "web-0" } }), workload("StatefulSet")],
    [service({ selector }), object("argoproj.io/v1alpha1", "Rollout", "web", { spec: { template: template() } })],
    [service({ selector: { cluster: "db" } }), object("example.com/v1", "Database", "db", { spec: { instances: 3 } })],
    [service({ selector, type: "ExternalName" }), service({}, "manual")],
  ])("is silent on what may be selected, or selects by design nothing (%#)", (...objects) => {
    expect(lines(objects)).toEqual([]);
  });

  it("follows those of policies", () => {
    const policy = (spec) => object("networking.k8s.io/v1", "NetworkPolicy", "web", { spec });
    const expression = (operator) => ({ matchExpressions: [{ key: "app", operator, values: ["web", "api"] }] });
    expect(lines([policy({ podSelector: {} })])).toEqual([]);
    expect(lines([policy({ podSelector: expression("In") }), web])).toEqual([]);
    expect(heads([policy({ podSelector: expression("NotIn") }), web])).toEqual([
      "0 warning links/selects-nothing spec.podSelector",
    ]);

    const from = (app, more) => [
      policy({ ingress: [{ from: [{ podSelector: { matchLabels: { app } }, ...more }] }] }),
      web,
    ];
    expect(heads(from("client"))).toEqual(["0 warning links/selects-nothing spec.ingress[0].from[0].podSelector"]);
    expect(lines(from("client", { namespaceSelector: {} }))).toEqual([]);
    expect(lines(from("client"), { complete: false })).toEqual([]);
    expect(severities(from("wbe"), { complete: false })).toEqual(["warning"]);
  });
});

describe("target ports", () => {
  it("needs the name, for the same protocol, in one of the Pods", () => {
    expect(lines([sendingTo("http"), web, pod()])).toEqual([]);
    expect(lines([sendingTo("htp"), web], { complete: false })).toEqual([
      '0 error links/port-name spec.ports[0].targetPort: no port is named "htp" in Deployment "web"; did you mean "http"?',
    ]);
    expect(lines([sendingTo("http", { protocol: "UDP" }), web])[0]).toContain('is for "TCP", and this one for "UDP"');
  });

  it("counts sidecars, and not other init containers", () => {
    expect(lines([sendingTo("http"), pod({ initContainers: [{ ports, restartPolicy: "Always" }] })])).toEqual([]);
    expect(severities([sendingTo("http"), pod({ initContainers: [{ ports }] })])).toEqual(["error"]);
  });

  it("only warns where a sidecar is injected", () => {
    const meshed = object("v1", "Namespace", "shop", { metadata: { labels: { "istio-injection": "enabled" } } });
    expect(severities([sendingTo("envoy"), web, meshed])).toEqual(["warning"]);
    const excluded = pod({}, {}, { ...selector, "sidecar.istio.io/inject": "false" });
    expect(severities([sendingTo("envoy"), excluded, meshed])).toEqual(["error"]);
  });

  it("warns of numbers only where no declared port is used", () => {
    expect(heads([sendingTo(undefined), web])).toEqual(["0 warning links/undeclared-port spec.ports[0].port"]);
    expect(lines([sendingTo(8080), web])).toEqual([]);
    expect(lines([sendingTo(9090), pod()])).toEqual([]);
    expect(lines([service({ selector, ports: [{ port: 8080 }, { port: 9090 }] }), web])).toEqual([]);
  });
});

describe("node ports", () => {
  const exposing = (name, ...numbers) =>
    service({ type: "NodePort", ports: numbers.map((nodePort) => ({ port: 53, nodePort })) }, name);

  it("keeps to the range, which can be set", () => {
    expect(lines([exposing("a", 30_000, 32_767, 0)])).toEqual([]);
    expect(heads([exposing("a", 29_999, 32_768)])).toEqual([
      "0 error links/node-port-range spec.ports[0].nodePort",
      "0 error links/node-port-range spec.ports[1].nodePort",
    ]);
    expect(lines([exposing("a", 993)], { nodePortRange: [80, 1000] })).toEqual([]);
  });

  it("learns from existing Services that the range is another", () => {
    expect(severities([exposing("a", 993)], { existing: [exposing("b", 80)] })).toEqual(["warning"]);
    expect(lines([exposing("a", 993)], { existing: [exposing("a", 993)] })).toEqual([]);
  });

  it("gives a port to one Service in the whole cluster", () => {
    expect(lines([exposing("a", 30_053, 30_053)])).toEqual([]);
    expect(lines([exposing("a", 30_053), inNamespace("other", exposing("b", 30_053))])).toEqual([
      '1 error links/node-port-taken spec.ports[0].nodePort: node port 30053 is taken by Service "a" in namespace "shop"',
    ]);
    const checked = service({ type: "LoadBalancer", healthCheckNodePort: 30_053 });
    expect(severities([checked], { existing: [exposing("a", 30_053)] })).toEqual(["error"]);
  });

  it("leaves a port with the Service that has it, until that names another", () => {
    const existing = [exposing("a", 30_053)];
    for (const kept of [30_053, undefined]) {
      expect(heads([exposing("b", 30_053), exposing("a", kept)], { existing })).toEqual([
        "0 error links/node-port-taken spec.ports[0].nodePort",
      ]);
    }
    expect(lines([exposing("a", 30_054), exposing("b", 30_053)], { existing })).toEqual([]);
  });
});
