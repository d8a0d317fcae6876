import type { AnyKind } from "@kubewright/core-utils";
import { causes, warnings } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import {
  ControllerRevision,
  DaemonSet,
  Deployment,
  ReplicaSet,
  StatefulSet,
  StatefulSetSchema,
} from "../src/generated/index.js";

type Case = [spec: object, ...causes: string[]];

const app = { name: "app", image: "example.com/app:1" };
const labels = { app: "shop", tier: "web" };
const pods = (spec: object) => ({ template: { metadata: { labels }, spec: { containers: [app], ...spec } } });
const workload = (spec: object = {}, metadata: object = {}) => ({
  metadata: { name: "shop", ...metadata },
  spec: { selector: { matchLabels: { app: "shop" } }, ...pods({}), ...spec },
});
const options = { kubernetesVersion: "1.34" };
const judge = (kind: AnyKind, spec: object, metadata?: object) =>
  causes(kind.validate(workload(spec, metadata), options));
const rolling = (maxSurge?: unknown, maxUnavailable?: unknown) => ({ rollingUpdate: { maxSurge, maxUnavailable } });

describe.each([Deployment, ReplicaSet, DaemonSet, StatefulSet])("$kind", (kind) => {
  it.each<Case>([
    [{}],
    [{ minReadySeconds: -1 }, "spec.minReadySeconds Invalid"],
    [{ selector: {} }, "spec.selector Invalid"],
    [{ selector: { matchLabels: { app: "blog" } } }, "spec.template.metadata.labels Invalid"],
    [
      pods({ restartPolicy: "Never", activeDeadlineSeconds: 1 }),
      "spec.template.spec.activeDeadlineSeconds Forbidden",
      "spec.template.spec.restartPolicy NotSupported",
    ],
    [pods({ containers: [] }), "spec.template.spec.containers Required"],
  ])("judges %j", (spec, ...expected) => {
    expect(judge(kind, spec)).toEqual(expected);
  });

  it("keeps its selector, but not its template", () => {
    const update = (spec: object) => causes(kind.validateUpdate(workload(), workload(spec), options));
    expect(update({ selector: { matchLabels: labels } })).toEqual([
      kind === StatefulSet ? "spec Forbidden" : "spec.selector Invalid",
    ]);
    expect(update(pods({ nodeName: "a" }))).toEqual([]);
  });

  it("compares a patch's selector only with the labels that it has", () => {
    const patch = (labels: object) =>
      causes(kind.validate(workload({ template: { metadata: { labels } } }), { partial: true }));
    expect(patch({ tier: "web" })).toEqual([]);
    expect(patch({ app: "blog" })).toEqual(["spec.template.metadata.labels Invalid"]);
  });
});

it.each<Case>([
  [{ selector: undefined }, "spec.selector Required", "spec.template.metadata.labels Invalid"],
  [{ selector: { matchLabels: { "-": "a" } } }, "spec.selector Invalid", "spec.selector.matchLabels Invalid"],
  [{ strategy: { type: "Blue" } }, "spec.strategy NotSupported"],
  [{ strategy: { type: "Recreate", ...rolling() } }, "spec.strategy.rollingUpdate Forbidden"],
  [{ strategy: rolling("0%", 0) }, "spec.strategy.rollingUpdate.maxUnavailable Invalid"],
  [{ strategy: rolling("200%", "101%") }, "spec.strategy.rollingUpdate.maxUnavailable Invalid"],
  [{ strategy: rolling("1") }, "spec.strategy.rollingUpdate.maxSurge Invalid"],
  [{ minReadySeconds: 600 }, "spec.progressDeadlineSeconds Invalid"],
])("judges the Deployment %j", (spec, ...expected) => {
  expect(judge(Deployment, spec)).toEqual(expected);
});

it.each<Case>([
  [{ updateStrategy: rolling(1, 0) }],
  [{ updateStrategy: rolling(1) }, "spec.updateStrategy.rollingUpdate.maxSurge Invalid"],
  [{ updateStrategy: rolling(0, "0%") }, "spec.updateStrategy.rollingUpdate.maxUnavailable Required"],
  [{ updateStrategy: { type: "OnDelete", ...rolling(-1) } }],
])("judges the DaemonSet %j", (spec, ...expected) => {
  expect(judge(DaemonSet, spec)).toEqual(expected);
});

it("reads the annotations that stand for older fields", () => {
  const rollback = (revision: string) =>
    judge(Deployment, {}, { annotations: { "deprecated.deployment.rollback.to": revision } });
  expect(rollback("2")).toEqual([]);
  expect(rollback("-1")).toEqual(["spec.rollback.version Invalid"]);
  expect(rollback("last")).toEqual(["metadata.annotations[deprecated.deployment.rollback.to] Invalid"]);
  expect(DaemonSet.withDefaults(workload() as DaemonSet).metadata.annotations).toEqual({
    "deprecated.daemonset.template.generation": "1",
  });
});

describe("a StatefulSet", () => {
  const claim = {
    metadata: { name: "data" },
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  };
  const containers = [{ ...app, volumeMounts: [{ name: "data", mountPath: "/data" }] }];

  it.each<Case>([
    [{ volumeClaimTemplates: [claim], ...pods({ containers, hostname: "A", volumes: [{ name: "data", nfs: {} }] }) }],
    [
      { volumeClaimTemplates: [claim], ...pods({ volumes: [{ name: "Logs" }] }) },
      "spec.template.spec.volumes[1].name Invalid",
    ],
    [
      { volumeClaimTemplates: [{ ...claim, metadata: { name: "Data" } }] },
      "spec.template.spec.volumes[0].name Invalid",
    ],
    [
      { volumeClaimTemplates: [{ ...claim, spec: { ...claim.spec, accessModes: [] } }] },
      "spec.volumeClaimTemplates[0].spec.accessModes Required",
    ],
    [
      { podManagementPolicy: "Any", ordinals: { start: -1 } },
      "spec.ordinals.start Invalid",
      "spec.podManagementPolicy Invalid",
    ],
    [{ updateStrategy: { type: "OnDelete", rollingUpdate: {} } }, "spec.updateStrategy.rollingUpdate Invalid"],
    [{ updateStrategy: { type: "Recreate" } }, "spec.updateStrategy Invalid"],
    [
      { persistentVolumeClaimRetentionPolicy: { whenScaled: "Keep" } },
      "spec.persistentVolumeClaimRetentionPolicy.whenScaled NotSupported",
    ],
  ])("judges %j", (spec, ...expected) => {
    expect(judge(StatefulSet, spec)).toEqual(expected);
  });

  it.each<[number, object, string]>([
    [33, { serviceName: "a.b" }, "spec.serviceName"],
    [34, pods({ containers }), "spec.template.spec.containers[0].volumeMounts[0].name"],
    [
      34,
      { volumeClaimTemplates: [{ ...claim, spec: { ...claim.spec, volumeMode: "Tape" } }] },
      "spec.volumeClaimTemplates[0].spec.volumeMode",
    ],
  ])("before 1.%i only warns of %j", (release, spec, field) => {
    const older = StatefulSet.validate(workload(spec), { kubernetesVersion: `1.${release - 1}` });
    expect([older.valid, warnings(older)]).toEqual([true, [field]]);
    expect(StatefulSet.validate(workload(spec), { kubernetesVersion: `1.${release}` }).valid).toBe(false);
  });

  it("keeps its history limit fixed before 1.33", () => {
    const result = StatefulSet.validateUpdate(workload(), workload({ revisionHistoryLimit: 1 }), {
      kubernetesVersion: "1.32",
    });
    expect(causes(result)).toEqual(["spec Forbidden"]);
  });

  it.each<Case>([
    [{ replicas: 3, revisionHistoryLimit: 1 }],
    [{ serviceName: "a" }, "spec Forbidden"],
    [{ volumeClaimTemplates: [claim] }, "spec Forbidden"],
  ])("judges the change %j", (spec, ...expected) => {
    expect(causes(StatefulSet.validateUpdate(workload(), workload(spec), options))).toEqual(expected);
  });
});

it("wants a ControllerRevision's data, and keeps it fixed", () => {
  const revision = (data: unknown) => ({ metadata: { name: "shop-1" }, data });
  expect(causes(ControllerRevision.validate(revision(undefined), options))).toEqual(["data Required"]);
  expect(causes(ControllerRevision.validate(revision([]), options))).toEqual(["data Required"]);
  expect(causes(ControllerRevision.validateUpdate(revision({}), revision({ a: {} }), options))).toEqual([
    "data Invalid",
  ]);
  expect(ControllerRevision.validateUpdate(revision({ a: {} }), revision({ b: {} }), options).valid).toBe(false);
});

it.each([Deployment, ReplicaSet, DaemonSet, StatefulSet])("checks the containers in a patch of a $kind", (kind) => {
  const patch = (container: object) => {
    const spec = { template: { spec: { containers: [{ name: "app", ...container }] } } };
    return causes(kind.validate({ metadata: { name: "shop" }, spec }, { partial: true }));
  };
  expect(patch({ image: "example.com/app:2", volumeMounts: [{ name: "theirs", mountPath: "/data" }] })).toEqual([]);
  expect(patch({ ports: [{ containerPort: 70_000 }] })).toEqual([
    "spec.template.spec.containers[0].ports[0].containerPort Invalid",
  ]);
});

it("checks a partition in a patch that leaves the strategy's type out", () => {
  const patch = (partition: number) =>
    StatefulSet.patch({ metadata: { name: "shop" }, spec: { updateStrategy: { rollingUpdate: { partition } } } });
  expect(() => patch(2)).not.toThrow();
  expect(() => patch(-1)).toThrow("partition: must be at least 0");
});

it("has a schema in which a claim template, unlike the set, needs no apiVersion or kind", () => {
  const set = workload({ volumeClaimTemplates: [{ metadata: { name: "data" }, spec: {} }] });
  expect(StatefulSetSchema.safeParse({ apiVersion: "apps/v1", kind: "StatefulSet", ...set }).error).toBeUndefined();
  expect(StatefulSetSchema.safeParse(set).error?.issues.map(({ path }) => path)).toEqual([["apiVersion"], ["kind"]]);
});
