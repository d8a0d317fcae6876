import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  type Check,
  changes,
  copyOf,
  type Draft,
  eachValue,
  fields,
  ifAbsent,
  immutable,
  oneOf,
  type Place,
  type Rule,
  required,
  requiredAnd,
  sameValue,
  type UpdateRule,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import { effectiveName, type KindRules } from "@kubewright/meta-v1/shared";
import type { PersistentVolume, PersistentVolumeSpec, VolumeNodeAffinity } from "../generated/types.js";
import { accessModes, storageSize, volumeMode } from "./claim-spec.js";
import { ratchetedNodeSelector } from "./node-selector.js";
import { checkSource, sourceNames } from "./persistent-volume-sources.js";

const reportOtherResources = (at: Place): void =>
  at.report("FieldValueNotSupported", "must hold storage and no other resource");

const storageAlone: Check<object> = (capacity, at) => {
  if (Object.keys(capacity).some((name) => name !== "storage") || !("storage" in capacity)) reportOtherResources(at);
};

function isRoot(path: string): boolean {
  let depth = 0;
  for (const step of path.split("/")) {
    if (step === "..") depth = Math.max(0, depth - 1);
    else if (step !== "" && step !== ".") depth++;
  }
  return path.startsWith("/") && depth === 0;
}

const requiredNodes = ratchetedNodeSelector((old: Draft<PersistentVolume>) => old.spec?.nodeAffinity?.required);

const volumeSpec: Rule<PersistentVolumeSpec> = all(
  fields({
    accessModes,
    capacity: all(required, ifAbsent(reportOtherResources, storageAlone), eachValue(storageSize)),
    nodeAffinity: fields({ required: requiredAnd(requiredNodes) }),
    persistentVolumeReclaimPolicy: all(oneOf("Delete", "Recycle", "Retain"), (policy, at) => {
      if (policy === "Recycle")
        warn(
          at,
          "storage/deprecated-recycle-policy",
          "Recycle is deprecated; provision volumes through a StorageClass",
        );
    }),
    storageClassName: dnsSubdomain,
    volumeAttributesClassName: (name, at) => (name === "" ? at.required("must not be empty") : dnsSubdomain(name, at)),
    volumeMode,
  }),
  when(
    (spec) => spec.volumeAttributesClassName !== undefined && !spec.csi,
    (_, at) => at.field("csi").required("is required when volumeAttributesClassName is set"),
  ),
  when(
    (spec) => spec.persistentVolumeReclaimPolicy === "Recycle" && isRoot(spec.hostPath?.path ?? ""),
    (_, at) =>
      at
        .field("persistentVolumeReclaimPolicy")
        .forbidden("must be Retain or Delete: Recycle would erase the node's root"),
  ),
);

const source: Rule<PersistentVolume> = (volume, at) => {
  const { spec } = volume;
  if (!spec) return;
  const name = checkSource(spec, () => effectiveName(volume.metadata), at.field("spec"));
  if (name === "local" && !spec.nodeAffinity) {
    at.field("spec", "nodeAffinity").required("is required for a local volume, to say which node has it");
  }
};

const sameSource: UpdateRule<PersistentVolumeSpec | undefined> = (after = {}, before = {}, at) => {
  const old = { ...before };
  // A Secret for expansion can be added later.
  const added = after.csi?.controllerExpandSecretRef;
  if (old.csi && added) old.csi = { controllerExpandSecretRef: added, ...old.csi };
  const changed = sourceNames.find((name) => !sameValue(after[name], old[name]));
  if (!changed) return;
  at.field(changed)
    .renamed("persistentvolumesource")
    .forbidden("a volume's source is immutable: create a new PersistentVolume");
};

const successorOfLabel: ReadonlyMap<string | undefined, string> = new Map([
  ["beta.kubernetes.io/arch", "kubernetes.io/arch"],
  ["beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type"],
  ["beta.kubernetes.io/os", "kubernetes.io/os"],
  ["failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"],
  ["failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"],
]);

const requirementsOf = (affinity: Draft<VolumeNodeAffinity> | undefined) =>
  affinity?.required?.nodeSelectorTerms?.flatMap((term) => term.matchExpressions ?? []) ?? [];

const sameAffinity: UpdateRule<VolumeNodeAffinity | undefined> = (after, before, at) => {
  if (!before) return;
  const relabelled = copyOf(before);
  const now = requirementsOf(after);
  requirementsOf(relabelled).forEach((requirement, index) => {
    const successor = successorOfLabel.get(requirement.key);
    if (successor && now[index]?.key === successor) requirement.key = successor;
  });
  if (sameValue(after, relabelled)) return;
  at.called("nodeAffinity").invalid("is immutable once set, except that a beta label can give way to its successor");
};

export const persistentVolumeRules: KindRules<PersistentVolume> = {
  prepare(volume, _release, previous) {
    if (!previous) volume.status = { phase: "Pending" };
  },
  always: all(fields({ spec: volumeSpec }), source),
  update: changes({
    spec: allChanges(
      sameSource,
      changes({
        nodeAffinity: sameAffinity,
        volumeMode: (after, before, at) => immutable(after, before, at.called("volumeMode")),
        volumeAttributesClassName(after, before, at) {
          if (after === undefined && before !== undefined) at.forbidden("can be changed, but not removed");
        },
      }),
    ),
  }),
};
