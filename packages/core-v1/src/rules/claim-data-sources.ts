/** How the server reconciles a claim's two fields for its source of data. */
import { copyOf, type Draft, type Rule, warn } from "@kubewright/core-utils/rules";
import type { PersistentVolumeClaimSpec } from "../generated/types.js";

type Spec = Draft<PersistentVolumeClaimSpec>;
type Source = Spec["dataSourceRef"];

/** The claims that lost their dataSourceRef, and what others lost as their dataSource. */
const droppedRefs = new WeakSet<Spec>();
const droppedSources = new WeakMap<Spec, Source>();

function isClaimOrSnapshot({ apiGroup, kind }: Source = {}): boolean {
  return apiGroup
    ? apiGroup === "snapshot.storage.k8s.io" && kind === "VolumeSnapshot"
    : kind === "PersistentVolumeClaim";
}

export function reconcileDataSources(spec: Spec, old: Spec | undefined): void {
  if (spec.dataSourceRef?.namespace && !old?.dataSourceRef) {
    droppedRefs.add(spec);
    delete spec.dataSourceRef;
  }
  const hadSource = old?.dataSource ?? old?.dataSourceRef;
  if (!hadSource && !spec.dataSourceRef && spec.dataSource && !isClaimOrSnapshot(spec.dataSource)) {
    droppedSources.set(spec, spec.dataSource);
    delete spec.dataSource;
  }

  if (spec.dataSource) spec.dataSourceRef ??= copyOf(spec.dataSource);
  else if (spec.dataSourceRef && !spec.dataSourceRef.namespace) {
    spec.dataSource = copyOf(spec.dataSourceRef);
    Reflect.deleteProperty(spec.dataSource, "namespace");
  }
}

export const droppedDataSources: Rule<PersistentVolumeClaimSpec> = (spec, at) => {
  if (droppedRefs.has(spec)) {
    warn(
      at.field("dataSourceRef"),
      "feature-gate/dropped-field",
      "is dropped: its namespace needs the feature gate CrossNamespaceVolumeDataSource, which is off by default",
    );
  }
  // Reading the fields again suspends the warning if one of them is not known.
  if (droppedSources.has(spec) && !spec.dataSourceRef && !isClaimOrSnapshot(droppedSources.get(spec))) {
    warn(
      at.field("dataSource"),
      "storage/dropped-data-source",
      "is dropped unless it names a PersistentVolumeClaim or a VolumeSnapshot; use dataSourceRef for other kinds",
    );
  }
};
