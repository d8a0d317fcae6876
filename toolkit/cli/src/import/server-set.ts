/** Takes out of an object what belongs to the cluster that it was read from. Defaults stay: they hold in any cluster. */
import { type AnyKind, groupOf, type Path } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

const annotation = (name: string): Path => ["metadata", "annotations", name];
const label = (name: string): Path => ["metadata", "labels", name];

const ALWAYS: readonly Path[] = [
  ...["uid", "resourceVersion", "generation", "selfLink", "managedFields"].map((name) => ["metadata", name]),
  ...["creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds"].map((name) => ["metadata", name]),
  annotation(LAST_APPLIED),
];

const JOB_LABELS = ["controller-uid", "job-name"].flatMap((name) => [name, `batch.kubernetes.io/${name}`]);

function indexes(object: Fields, path: Path): number[] {
  const list = valueAt(object, path);
  return Array.isArray(list) ? [...list.keys()] : [];
}

/** What the server and its controllers allocate or note, by `group/kind`. Only a stored object has it from them. */
const ALLOCATED: Readonly<Record<string, (object: Fields) => Path[]>> = {
  "/Namespace": () => [label("kubernetes.io/metadata.name"), ["spec", "finalizers"]],
  "/PersistentVolume": () => [
    ["spec", "claimRef", "uid"],
    ["spec", "claimRef", "resourceVersion"],
    annotation("pv.kubernetes.io/bound-by-controller"),
  ],
  "/PersistentVolumeClaim": (claim) => [
    ...(valueAt(claim, annotation("pv.kubernetes.io/bound-by-controller")) ? [["spec", "volumeName"]] : []),
    annotation("pv.kubernetes.io/bind-completed"),
    annotation("pv.kubernetes.io/bound-by-controller"),
    annotation("volume.beta.kubernetes.io/storage-provisioner"),
    annotation("volume.kubernetes.io/storage-provisioner"),
    annotation("volume.kubernetes.io/selected-node"),
  ],
  "/Pod": () => [["spec", "nodeName"]],
  "/Service": (service) =>
    valueAt(service, ["spec", "clusterIP"]) === "None" ? [] : ["clusterIP", "clusterIPs"].map((name) => ["spec", name]),
  "apps/DaemonSet": () => [annotation("deprecated.daemonset.template.generation")],
  "apps/Deployment": () => [annotation("deployment.kubernetes.io/revision")],
  "apps/StatefulSet": (set) =>
    indexes(set, ["spec", "volumeClaimTemplates"]).map((index) => ["spec", "volumeClaimTemplates", index, "status"]),
  "batch/Job": (job) =>
    valueAt(job, ["spec", "manualSelector"]) === true
      ? []
      : [["spec", "selector"], ...JOB_LABELS.flatMap((name) => [label(name), ["spec", "template", ...label(name)]])],
};

/** What `kubectl apply` was last given, and so what the user wrote. */
function lastApplied(object: Fields): unknown {
  try {
    return JSON.parse(String(valueAt(object, annotation(LAST_APPLIED))));
  } catch {
    return undefined;
  }
}

/** Labels or annotations that this leaves empty go too. */
function remove(object: Fields, path: Path): void {
  const above = path.slice(0, -1);
  const holder = valueAt(object, above);
  const key = String(path.at(-1));
  if (!isObject(holder) || !Object.hasOwn(holder, key)) return;
  delete holder[key];
  const isMap = above.at(-1) === "labels" || above.at(-1) === "annotations";
  if (isMap && Object.keys(holder).length === 0) remove(object, above);
}

export function withoutServerSet(given: Fields, kind: AnyKind | undefined): Fields {
  const object = structuredClone(given);
  const isStored = Boolean(valueAt(object, ["metadata", "uid"]));
  const name = kind && `${groupOf(kind.apiVersion)}/${kind.kind}`;
  const written = lastApplied(object);
  const allocated = (isStored && name && ALLOCATED[name]?.(object)) || [];
  // A Node is created with the status that it is given, and so may a custom resource be.
  const dropsStatus = isStored || (kind?.subresources.includes("status") && name !== "/Node");
  const paths = [
    ...ALWAYS,
    ...(dropsStatus ? [["status"]] : []),
    ...allocated.filter((path) => valueAt(written, path) === undefined),
  ];
  for (const path of paths) remove(object, path);
  return object;
}
