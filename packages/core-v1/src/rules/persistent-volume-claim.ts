import { compareQuantities } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  type Draft,
  fields,
  immutable,
  isGateOn,
  sameValue,
  type UpdateRule,
} from "@kubewright/core-utils/rules";
import { assumeAllocated, isManifest, type KindRules } from "@kubewright/meta-v1/shared";
import type { PersistentVolumeClaim } from "../generated/types.js";
import { droppedDataSources, reconcileDataSources } from "./claim-data-sources.js";
import { claimSpec } from "./claim-spec.js";
import { claimStatus } from "./claim-status.js";

type Claim = Draft<PersistentVolumeClaim>;

const classKey = "volume.beta.kubernetes.io/storage-class";
const annotatedClass = (claim: Claim): string | undefined => claim.metadata?.annotations?.[classKey];
const sizeOf = (claim: Claim): string | number | undefined => claim.spec?.resources?.requests?.storage;

/** A manifest does not say how its claim has fared. It is taken to be bound, at the size that it asks for. */
const hasUnknownFate = (claim: Claim): boolean => isManifest(claim) && claim.status?.phase === undefined;

/** A claim without a class can be given one, unless its annotation names another. */
function takesClass(after: Claim, before: Claim): boolean {
  const name = after.spec?.storageClassName;
  return before.spec?.storageClassName === undefined && name !== undefined && (annotatedClass(before) ?? name) === name;
}

const keepsClassAnnotation: UpdateRule<PersistentVolumeClaim> = (after, before, at) => {
  const now = annotatedClass(after);
  if ((now ?? "") === (annotatedClass(before) ?? "") || (now === undefined && takesClass(after, before))) return;
  at.field("metadata", "annotations", classKey).invalid("is immutable; it can only move to spec.storageClassName");
};

const keepsSpec: UpdateRule<PersistentVolumeClaim> = (after, before, at) => {
  const [now, old] = [after.spec ?? {}, { ...before.spec }];
  const isBound = hasUnknownFate(before) || before.status?.phase === "Bound";
  const free = new Set<string>();
  if (old.volumeName === undefined) free.add("volumeName");
  if (takesClass(after, before)) free.add("storageClassName");
  if (isBound) {
    free.add("volumeAttributesClassName");
    const storage = sizeOf(after);
    if (storage !== undefined) old.resources = { ...old.resources, requests: { ...old.resources?.requests, storage } };
  }
  const names = [...Object.keys(now), ...Object.keys(old)] as (keyof typeof old)[];
  const changed = names.find((name) => !free.has(name) && !sameValue(now[name], old[name]));
  if (!changed) return;
  at.field("spec")
    .inside(changed)
    .forbidden(
      `${changed} cannot change: only the size and volumeAttributesClassName can, and only once the claim is bound`,
    );
};

const neverShrinks: UpdateRule<PersistentVolumeClaim> = (after, before, at) => {
  const [size = 0, oldSize = 0] = [sizeOf(after), sizeOf(before)];
  if (compareQuantities(size, oldSize) >= 0) return;
  // With the gate, a request can step back after a failed expansion, as long as it stays above what the volume has.
  const { status } = before;
  const canStepBack =
    isGateOn(at, "RecoverVolumeExpansionFailure") ||
    (status?.allocatedResources ?? status?.allocatedResourceStatuses) !== undefined;
  const capacity = canStepBack && !hasUnknownFate(before) ? (status?.capacity?.storage ?? 0) : oldSize;
  if (compareQuantities(size, capacity) > 0) return;
  at.field("spec", "resources", "requests", "storage").forbidden(
    `a volume cannot shrink: keep ${at.show(oldSize)}, or ask for more than it has`,
  );
};

const keepsAppliedAttributes: UpdateRule<PersistentVolumeClaim> = (after, before, at) => {
  const name = after.spec?.volumeAttributesClassName;
  if (name || name === before.spec?.volumeAttributesClassName) return;
  if (before.status?.currentVolumeAttributesClassName === undefined) return;
  at.field("spec", "volumeAttributesClassName").forbidden(
    "can be changed, but not removed once a class has been applied",
  );
};

/** A claim is given a volume, and the default class if it names none. Neither can change after that. */
function assumeBound({ spec }: Claim, manifest: Claim): void {
  for (const name of ["volumeName", "storageClassName"] as const) {
    if (spec?.[name] === undefined || manifest.spec?.[name] !== undefined) continue;
    if (name === "volumeName" || annotatedClass(manifest) === undefined) assumeAllocated(manifest, "spec", name);
  }
}

export const persistentVolumeClaimRules: KindRules<PersistentVolumeClaim> = {
  prepare(claim, release, previous, gates) {
    if (previous?.spec) reconcileDataSources(previous.spec, previous.spec, release, gates);
    if (claim.spec) reconcileDataSources(claim.spec, previous?.spec, release, gates);
    if (previous && hasUnknownFate(previous)) assumeBound(claim, previous);
  },
  always: fields({ spec: all(claimSpec, droppedDataSources) }),
  statusUpdate: ({ status = {} }, _, at) => claimStatus(status, at.field("status")),
  update: allChanges(keepsClassAnnotation, keepsSpec, neverShrinks, keepsAppliedAttributes, (after, before, at) =>
    immutable(after.spec?.volumeMode, before.spec?.volumeMode, at.field("spec", "volumeMode").called("volumeMode")),
  ),
};
