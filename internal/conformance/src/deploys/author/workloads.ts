/** Puts a Pod into a workload of any kind, with few enough replicas that a real controller can make them all. */
import type { JsonObject } from "../../json.js";
import type { Random } from "../../mutate/random.js";
import { INPUT_LABEL } from "../scenario.js";
import { manifest, someFields, someOf } from "./choices.js";
import { claimSpec } from "./pods.js";

export interface Template {
  readonly metadata: JsonObject;
  readonly spec: JsonObject;
}

type Wrap = (random: Random, metadata: JsonObject, template: Template) => JsonObject;

const replicas = (random: Random) => someFields(random, 0.7, { replicas: [0, 1, 2, 2, 3, 3] });

const selecting = ({ name = "" }: JsonObject) => ({ [INPUT_LABEL]: name });

/** These kinds keep their Pods running for good. */
function lasting(metadata: JsonObject, template: Template): JsonObject {
  const { restartPolicy: _, activeDeadlineSeconds: __, ...spec } = template.spec;
  return { selector: { matchLabels: selecting(metadata) }, template: { ...template, spec } };
}

function jobSpec(random: Random, template: Template): JsonObject {
  return {
    ...random.pick<JsonObject>([
      {},
      { parallelism: 2 },
      { parallelism: 3, completions: 2 },
      { completionMode: "Indexed", completions: 3, parallelism: 2 },
      { completionMode: "Indexed", completions: 1, backoffLimitPerIndex: 1 },
    ]),
    ...someFields(random, 0.07, { suspend: [true] }),
    template: { ...template, spec: { ...template.spec, restartPolicy: "Never" } },
  };
}

export const WORKLOADS: Readonly<Record<string, Wrap>> = {
  Pod: (_, metadata, template) => manifest("v1", "Pod", { ...metadata, ...template.metadata }, { spec: template.spec }),
  Deployment(random, metadata, template) {
    const manner = someFields(random, 0.1, { paused: [true], strategy: [{ type: "Recreate" }], minReadySeconds: [5] });
    return manifest("apps/v1", "Deployment", metadata, {
      spec: { ...lasting(metadata, template), ...replicas(random), ...manner },
    });
  },
  ReplicaSet: (random, metadata, template) =>
    manifest("apps/v1", "ReplicaSet", metadata, { spec: { ...lasting(metadata, template), ...replicas(random) } }),
  ReplicationController(random, metadata, template) {
    const spec = { ...lasting(metadata, template), ...replicas(random), selector: selecting(metadata) };
    return manifest("v1", "ReplicationController", metadata, { spec });
  },
  StatefulSet(random, metadata, template) {
    const claims = someOf(random, 0.35, ["data", "journal"]).map((name) => ({
      metadata: { name, ...someFields(random, 0.3, { labels: [{ team: "stock" }] }) },
      spec: claimSpec(random),
    }));
    const spec = {
      ...lasting(metadata, template),
      ...replicas(random),
      // With no kubelet no Pod gets ready, and in order only the first would be made.
      podManagementPolicy: "Parallel",
      volumeClaimTemplates: claims,
      ...someFields(random, 0.3, {
        serviceName: ["peers"],
        ordinals: [{ start: 9 }],
        persistentVolumeClaimRetentionPolicy: [{ whenDeleted: "Delete" }, { whenScaled: "Delete" }],
      }),
    };
    return manifest("apps/v1", "StatefulSet", metadata, { spec });
  },
  DaemonSet: (_, metadata, template) =>
    manifest("apps/v1", "DaemonSet", metadata, { spec: lasting(metadata, template) }),
  Job: (random, metadata, template) => manifest("batch/v1", "Job", metadata, { spec: jobSpec(random, template) }),
  CronJob(random, metadata, template) {
    const jobTemplate = {
      metadata: someFields(random, 0.4, { labels: [{ team: "till" }] }),
      spec: jobSpec(random, template),
    };
    const spec = { schedule: "@yearly", jobTemplate, ...someFields(random, 0.07, { suspend: [true] }) };
    return manifest("batch/v1", "CronJob", metadata, { spec });
  },
};
