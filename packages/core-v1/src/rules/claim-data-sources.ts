/** How the server reconciles a claim's two fields for its source of data. */
import { copyOf, type Draft, type Rule } from "@kubewright/core-utils";
import type { PersistentVolumeClaimSpec, TypedLocalObjectReference } from "../generated/types.js";

type Spec = Draft<PersistentVolumeClaimSpec>;

const whyDropped = {
  dataSource:
    "is dropped unless it names a PersistentVolumeClaim or a VolumeSnapshot; use dataSourceRef for other kinds",
  dataSourceRef:
    "is dropped, as a namespace in it needs the feature gate CrossNamespaceVolumeDataSource, which is off by default",
};

const dropped = new WeakMap<Spec, (keyof typeof whyDropped)[]>();

function isClaimOrSnapshot({ apiGroup, kind }: Draft<TypedLocalObjectReference>): boolean {
  return apiGroup
    ? apiGroup === "snapshot.storage.k8s.io" && kind === "VolumeSnapshot"
    : kind === "PersistentVolumeClaim";
}

function drop(spec: Spec, name: keyof typeof whyDropped): void {
  delete spec[name];
  dropped.set(spec, [...(dropped.get(spec) ?? []), name]);
}

export function reconcileDataSources(spec: Spec, old: Spec | undefined): void {
  if (spec.dataSourceRef?.namespace && !old?.dataSourceRef) drop(spec, "dataSourceRef");
  const hadSource = old?.dataSource ?? old?.dataSourceRef;
  if (!hadSource && !spec.dataSourceRef && spec.dataSource && !isClaimOrSnapshot(spec.dataSource))
    drop(spec, "dataSource");

  if (spec.dataSource) spec.dataSourceRef ??= copyOf(spec.dataSource);
  else if (spec.dataSourceRef && !spec.dataSourceRef.namespace) {
    const { namespace: _, ...local } = spec.dataSourceRef;
    spec.dataSource = local;
  }
}

export const droppedDataSources: Rule<PersistentVolumeClaimSpec> = (spec, at) => {
  for (const name of dropped.get(spec) ?? []) at.field(name).warn(whyDropped[name]);
};
