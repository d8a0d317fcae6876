import { describe, expect, it } from "vitest";
import { preflight } from "../src/index.js";
import { policy } from "./support.js";

const spec = { restartPolicy: "Never", containers: [{ name: "web", image: "web:1" }] };
const pod = { apiVersion: "v1", kind: "Pod", metadata: { name: "web", namespace: "shop" }, spec };

async function judge(object: object, existing: object[]) {
  const { results, unchecked } = await preflight([object], { kubernetesVersion: "1.34", existing });
  const isNamed = unchecked.some((line) => line.startsWith('ValidatingAdmissionPolicy "p"'));
  return { severities: results[0].issues.map(({ severity }) => severity), isNamed };
}

describe("in a namespace that is not given", () => {
  const NAME = "kubernetes.io/metadata.name";
  const notIn = (key: string, value: string) => ({ matchExpressions: [{ key, operator: "NotIn", values: [value] }] });

  it.each([
    [{}, ["error"], false],
    [notIn(NAME, "kube-system"), ["error"], false],
    [{ matchLabels: { [NAME]: "other", tier: "live" } }, [], false],
    [{ matchLabels: { tier: "live" } }, ["warning"], true],
    [notIn("tier", "test"), ["warning"], true],
  ])("a policy that selects %j gives %j", async (selector, severities, isNamed) => {
    expect(await judge(pod, policy("false", { namespaceSelector: selector }))).toEqual({ severities, isNamed });
  });

  it("its name can be read, and its labels are unknown", async () => {
    expect(await judge(pod, policy("namespaceObject.metadata.name != 'shop'"))).toEqual({
      severities: ["error"],
      isNamed: false,
    });
    expect(await judge(pod, policy("namespaceObject.metadata.labels.tier == 'live'"))).toEqual({
      severities: [],
      isNamed: true,
    });
  });
});

it("does not show a policy a CronJob's Pod as a dry run", async () => {
  const jobTemplate = { spec: { template: { spec } } };
  const cronJob = {
    apiVersion: "batch/v1",
    kind: "CronJob",
    metadata: { name: "sweep" },
    spec: { schedule: "@daily", jobTemplate },
  };
  expect((await judge(cronJob, policy("request.dryRun"))).severities).toEqual(["error"]);
});

it.each([
  [{ matchFields: [{ key: "metadata.name", operator: "NotIn", values: ["other"] }] }, "error"],
  [{ matchExpressions: [{ key: "cores", operator: "Gt", values: ["8"] }] }, "error"],
  [{ matchExpressions: [{ key: "cores", operator: "Lt", values: ["8"] }] }, "warning"],
  [{}, "warning"],
])("refuses a DaemonSet's Pod only if a node meets %j", async (term, severity) => {
  const node = { apiVersion: "v1", kind: "Node", metadata: { name: "worker", labels: { cores: "16" } } };
  const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [term] } } };
  const template = { metadata: { labels: { app: "logs" } }, spec: { containers: spec.containers, affinity } };
  const set = {
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    metadata: { name: "logs" },
    spec: { selector: { matchLabels: { app: "logs" } }, template },
  };
  expect((await judge(set, [node, ...policy("false")])).severities).toEqual([severity]);
});
