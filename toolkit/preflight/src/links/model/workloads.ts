import { UNKNOWN } from "@kubewright/core-utils";
import type { Cursor } from "./cursor.js";
import { type GroupKind, type Held, isCustom } from "./held.js";

interface WorkloadKind {
  readonly template: readonly string[];
  /** The labels that its controller gives each Pod. */
  readonly addedLabels: readonly string[];
  readonly hasReplicas?: boolean;
}

const template = ["spec", "template"];
const JOB_LABELS = [
  ...["job-name", "controller-uid"],
  ...["job-name", "controller-uid", "job-completion-index"].map((name) => `batch.kubernetes.io/${name}`),
];

/** The built-in kinds that are Pods or make them. */
export const WORKLOADS: ReadonlyMap<GroupKind, WorkloadKind> = new Map<GroupKind, WorkloadKind>([
  ["Pod", { template: [], addedLabels: [] }],
  ["ReplicationController", { template, addedLabels: [], hasReplicas: true }],
  ["ReplicaSet.apps", { template, addedLabels: [], hasReplicas: true }],
  ["Deployment.apps", { template, addedLabels: ["pod-template-hash"], hasReplicas: true }],
  [
    "StatefulSet.apps",
    {
      template,
      addedLabels: ["controller-revision-hash", "statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index"],
      hasReplicas: true,
    },
  ],
  ["DaemonSet.apps", { template, addedLabels: ["controller-revision-hash", "pod-template-generation"] }],
  ["Job.batch", { template, addedLabels: JOB_LABELS }],
  ["CronJob.batch", { template: ["spec", "jobTemplate", ...template], addedLabels: JOB_LABELS }],
]);

/** What its Pods are made from, in `view` of it. A custom kind counts if it has a template where a Deployment does. */
export function templateOf({ type }: Held, view: Cursor): Cursor | undefined {
  const path = WORKLOADS.get(type)?.template;
  if (path) return view.at(...path);
  return isCustom(type) && view.at(...template, "spec", "containers").items.length > 0
    ? view.at(...template)
    : undefined;
}

/** The containers of all three sorts. */
export function containersOf(podSpec: Cursor): Cursor[] {
  return ["initContainers", "containers", "ephemeralContainers"].flatMap((sort) => podSpec.at(sort).items);
}

/** Why a fault in its template need not break anything yet; undefined if it will. */
export function whyHarmless({ type, whole }: Held): string | undefined {
  if (!WORKLOADS.has(type)) return "its controller decides what the Pods get";
  if (whole.at("spec", "replicas").value === 0) return "it has no replicas for now";
  return whole.at("spec", "suspend").value === true ? "it is suspended for now" : undefined;
}

/** The labels of its Pods, with `UNKNOWN` for a value that is not known; undefined if not even the keys are. */
export function podLabelsOf(held: Held, podTemplate: Cursor): Map<string, string | typeof UNKNOWN> | undefined {
  const given = podTemplate.at("metadata", "labels");
  const added = (WORKLOADS.get(held.type)?.addedLabels ?? []).map((key) => [key, UNKNOWN] as const);
  const own = given.keys?.map((key) => [key, given.at(key).textOr("") ?? UNKNOWN] as const);
  return own && new Map<string, string | typeof UNKNOWN>([...added, ...own]);
}
