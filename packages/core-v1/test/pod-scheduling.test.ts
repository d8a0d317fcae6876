import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Pod, PodTemplate } from "../src/generated/index.js";
import { app, type Case, pod, type ReleaseCase, specCauses } from "./pod-cases.js";

const hard = "requiredDuringSchedulingIgnoredDuringExecution";
const soft = "preferredDuringSchedulingIgnoredDuringExecution";
const oddValue = { matchExpressions: [{ key: "a", operator: "In", values: ["-"] }] };

it.each<ReleaseCase>([
  [
    34,
    { matchExpressions: [{ key: "a", operator: "Gt", values: ["1", "2"] }, { operator: "in" }] },
    ".matchExpressions[0].values Required",
    ".matchExpressions[1].key Invalid",
    ".matchExpressions[1].operator Invalid",
  ],
  [
    34,
    { matchFields: [{ key: "metadata.uid", operator: "In" }] },
    ".matchFields[0].key Invalid",
    ".matchFields[0].values Required",
  ],
  [32, oddValue],
  [33, oddValue, ".matchExpressions[0].values[0] Invalid"],
])("in 1.%i judges the node selector term %j", (release, term, ...expected) => {
  const affinity = {
    nodeAffinity: { [hard]: { nodeSelectorTerms: [term] }, [soft]: [{ weight: 1, preference: oddValue }] },
  };
  expect(specCauses({ affinity }, release, `spec.affinity.nodeAffinity.${hard}.nodeSelectorTerms[0]`)).toEqual(
    expected,
  );
});

it.each<Case>([
  [
    { topologyKey: undefined, namespaces: ["A"] },
    ".namespace Invalid",
    ".topologyKey Invalid",
    ".topologyKey Required",
  ],
  [{ mismatchLabelKeys: ["a"] }, ".mismatchLabelKeys Forbidden"],
  [{ labelSelector: {}, matchLabelKeys: ["a"], mismatchLabelKeys: ["a"] }, ".matchLabelKeys[0] Invalid"],
])("judges the affinity term %j", (term, ...expected) => {
  const affinity = { podAntiAffinity: { [hard]: [{ topologyKey: "zone", ...term }] } };
  expect(specCauses({ affinity }, 34, `spec.affinity.podAntiAffinity.${hard}[0]`)).toEqual(expected);
});

const spread = { maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "ScheduleAnyway" };
const keyTwice = {
  topologySpreadConstraints: [{ ...spread, labelSelector: { matchLabels: { a: "b" } }, matchLabelKeys: ["a"] }],
};

it("refuses a label key that the selector has, once it is merged in", () => {
  const template = { metadata: { name: "a" }, template: { spec: { containers: [app], ...keyTwice } } };
  expect(causes(PodTemplate.validate(template, { kubernetesVersion: "1.34" }))).toEqual([]);
  expect(causes(PodTemplate.validate(template, { kubernetesVersion: "1.33" }))).toEqual([
    "template.spec.topologySpreadConstraints[0].matchLabelKeys[0] Invalid",
  ]);
  expect(causes(Pod.validate(pod(keyTwice, { labels: { a: "b" } }), { kubernetesVersion: "1.34" }))).toEqual([
    "spec.topologySpreadConstraints[0][0] Invalid",
  ]);
});

const searches = { dnsConfig: { searches: [".", "_tcp.a_b.example.com."] } };

it.each<ReleaseCase>([
  [
    34,
    { affinity: { nodeAffinity: { [hard]: {}, [soft]: [{}] } } },
    `affinity.nodeAffinity.${soft}[0].weight Invalid`,
    `affinity.nodeAffinity.${hard}.nodeSelectorTerms Required`,
  ],
  [
    34,
    { topologySpreadConstraints: [spread, { ...spread, maxSkew: 0, minDomains: 1 }] },
    "topologySpreadConstraints[0].{topologyKey, whenUnsatisfiable} Duplicate",
    "topologySpreadConstraints[1].maxSkew Invalid",
    "topologySpreadConstraints[1].minDomains Invalid",
  ],
  [
    34,
    { nodeName: "a", schedulingGates: [{ name: "a" }, { name: "a" }] },
    "nodeName Forbidden",
    "schedulingGates[1] Duplicate",
  ],
  [
    34,
    { preemptionPolicy: "", runtimeClassName: "", activeDeadlineSeconds: 0 },
    "activeDeadlineSeconds Invalid",
    "preemptionPolicy Required",
    "runtimeClassName Invalid",
  ],
  [
    34,
    { serviceAccount: "A", hostname: "a.b", readinessGates: [{}] },
    "hostname Invalid",
    "readinessGates[0].conditionType Invalid",
    "serviceAccountName Invalid",
  ],
  [34, { dnsPolicy: "None" }, "dnsConfig Required"],
  [34, { dnsPolicy: "None", dnsConfig: { options: [{}] } }, "dnsConfig.nameservers Required"],
  [
    34,
    { dnsConfig: { nameservers: ["a", "::1", "::2", "010.0.0.1"], options: [{}] } },
    "dnsConfig.nameservers Invalid",
    "dnsConfig.nameservers[0] Invalid",
    "dnsConfig.options[0] Required",
  ],
  [32, searches, "dnsConfig.searches[0] Invalid", "dnsConfig.searches[1] Invalid"],
  [33, searches],
  [34, { hostAliases: [{ hostnames: ["A"] }] }, "hostAliases[0].hostnames[0] Invalid", "hostAliases[0].ip Invalid"],
  [34, { hostnameOverride: "A", hostNetwork: true }],
  [35, { hostnameOverride: "A", hostNetwork: true }, "hostnameOverride Forbidden", "hostnameOverride Invalid"],
])("in 1.%i judges the pod %j", (release, spec, ...expected) => {
  expect(specCauses(spec, release)).toEqual(expected);
});
