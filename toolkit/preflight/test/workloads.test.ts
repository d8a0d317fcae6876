import { describe, expect, it } from "vitest";
import {
  baseline,
  findings,
  jobSpec,
  namespace,
  object,
  PRIVILEGED,
  policy,
  quota,
  run,
  template,
  workload,
} from "./support.js";

const FIELD = "spec.containers[0].securityContext.privileged";
const QUOTA = "admission/resource-quota";
const privileged = { template: template(PRIVILEGED) };
const cronJob = (spec, name = "sweep") =>
  object("batch/v1", "CronJob", name, { spec: { schedule: "@daily", jobTemplate: { spec } } });
const asking = (cpu) => ({ resources: { requests: { cpu } } });
const claimTemplate = (storage) => ({
  metadata: { name: "data" },
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage } } },
});
const errors = async (...given) => (await findings(...given)).filter((line) => line.includes(" error "));

describe("a refused Pod is reported at the field of its template", () => {
  it.each([
    ...["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet"].map((kind) => [
      kind,
      workload(kind, privileged),
      "spec.template",
    ]),
    ["ReplicationController", object("v1", "ReplicationController", "web", { spec: privileged }), "spec.template"],
    ["Job", object("batch/v1", "Job", "web", { spec: jobSpec(PRIVILEGED) }), "spec.template"],
    ["CronJob", cronJob(jobSpec(PRIVILEGED)), "spec.jobTemplate.spec.template"],
  ])("of a %s", async (_, input, path) => {
    expect(await findings([input], [baseline])).toEqual([`0 error admission/pod-security ${path}.${FIELD}`]);
    expect(await errors([input], [namespace()])).toEqual([]);
  });

  it.each([
    ["scaled to none", workload("Deployment", { ...privileged, replicas: 0 })],
    ["paused", workload("Deployment", { ...privileged, paused: true })],
    ["suspended", object("batch/v1", "Job", "web", { spec: jobSpec(PRIVILEGED, { suspend: true }) })],
  ])("as a warning while the workload is %s", async (_, input) => {
    expect(await findings([input], [baseline])).toEqual([`0 warning admission/pod-security spec.template.${FIELD}`]);
  });

  it("as a warning in a chart's test, which no install runs", async () => {
    const hook = (events) =>
      object("v1", "Pod", "test", { ...template(PRIVILEGED), metadata: { annotations: { "helm.sh/hook": events } } });
    expect(await findings([hook("test")], [baseline])).toEqual([`0 warning admission/pod-security ${FIELD}`]);
    expect(await findings([hook("pre-install")], [baseline])).toEqual([`0 error admission/pod-security ${FIELD}`]);
  });
});

it("blames a StatefulSet's name for a label that it makes too long", async () => {
  expect(await findings([workload("StatefulSet", {}, "a".repeat(52))])).toEqual([]);
  expect(await findings([workload("StatefulSet", {}, "a".repeat(55))])).toEqual(["0 error object/rule metadata.name"]);
});

it("judges a Pod with the defaults that a LimitRange gives it", async () => {
  const range = object("v1", "LimitRange", "range", {
    spec: { limits: [{ type: "Container", default: { cpu: "500m" } }] },
  });
  const web = (cpu) => [workload("Deployment", { template: template(asking(cpu)) })];
  expect(await findings(web("500m"), [namespace(), range])).toEqual([]);
  expect(await findings(web("501m"), [namespace(), range])).toEqual([
    "0 error object/rule spec.template.spec.containers[0].resources.requests.cpu",
    "0 warning admission/limit-ranger spec.template.spec.containers[0].resources.limits.cpu",
  ]);
});

describe("a quota", () => {
  const web = (replicas, spec = {}, name = "web") =>
    workload(
      "Deployment",
      { replicas, strategy: { type: "Recreate" }, template: template(asking("1")), ...spec },
      name,
    );
  const cores = (limit) => [namespace(), quota({ "requests.cpu": String(limit) })];

  it.each([3, 2_000_000_000])("counts each of %i replicas", async (replicas) => {
    expect(await findings([web(replicas)], cores(replicas))).toEqual([]);
    expect(await findings([web(replicas)], cores(replicas - 1))).toEqual([expect.stringContaining(`0 error ${QUOTA}`)]);
  });

  it("counts the Pods of existing workloads, but not those that the deploy replaces", async () => {
    expect(await findings([web(3)], [...cores(3), web(2)])).toEqual([]);
    expect(await findings([web(2)], [...cores(3), web(2, {}, "other")])).toEqual([expect.stringContaining(QUOTA)]);
  });

  it("counts a Job's Pods up to its completions", async () => {
    const job = (completions) =>
      object("batch/v1", "Job", "once", { spec: jobSpec(asking("1"), { parallelism: 9, completions }) });
    expect(await findings([job(2)], cores(2))).toEqual([]);
    expect(await findings([job(3)], cores(2))).toEqual([expect.stringContaining(QUOTA)]);
  });

  it("tries each CronJob by itself", async () => {
    const jobs = ["one", "two"].map((name) => cronJob(jobSpec(asking("2")), name));
    expect(await findings(jobs, cores(2))).toEqual([]);
  });

  it("counts a StatefulSet's claims, less those that the cluster has", async () => {
    const set = workload("StatefulSet", { replicas: 3, volumeClaimTemplates: [claimTemplate("1Gi")] });
    const held = object("v1", "PersistentVolumeClaim", "data-web-0", { spec: claimTemplate("1Gi").spec });
    const storage = (limit) => [namespace(), quota({ "requests.storage": limit })];
    expect(await findings([set], [...storage("3Gi"), held])).toEqual([]);
    expect(await findings([set], storage("2Gi"))).toEqual([
      expect.stringContaining(`0 error ${QUOTA} spec.volumeClaimTemplates[0]`),
    ]);
  });

  it("shows admission a StatefulSet's claim without an owner, though it will get one", async () => {
    const set = workload("StatefulSet", {
      volumeClaimTemplates: [claimTemplate("1Gi")],
      persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" },
    });
    const onClaims = (expression) => [namespace(), ...policy(expression, { resource: "persistentvolumeclaims" })];
    expect(await findings([set], onClaims("!has(object.metadata.ownerReferences)"))).toEqual([]);
    expect(await findings([set], onClaims("has(object.metadata.ownerReferences)"))).toHaveLength(1);
  });

  it("warns of a rollout that has no room", async () => {
    const rolling = (maxUnavailable) => web(3, { strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable } } });
    const messageOf = async (input) => (await run([input], cores(3))).results[0].issues[0].message;
    expect(await findings([rolling(0)], cores(4))).toEqual([]);
    expect(await findings([rolling(0)], cores(3))).toEqual([
      "0 warning admission/quota-surge spec.strategy.rollingUpdate.maxSurge",
    ]);
    expect(await messageOf(rolling(0))).toContain("never finish");
    expect(await messageOf(rolling(1))).toContain("be slower");
  });

  it("warns of an autoscaler's maximum", async () => {
    const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "web" };
    const scaler = object("autoscaling/v2", "HorizontalPodAutoscaler", "web", {
      spec: { scaleTargetRef, maxReplicas: 5 },
    });
    expect(await findings([web(2), scaler], cores(5))).toEqual([]);
    expect(await findings([web(2), scaler], cores(4))).toEqual([
      "1 warning admission/quota-autoscaler spec.maxReplicas",
    ]);
  });
});
