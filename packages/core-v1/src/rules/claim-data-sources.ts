/** How the server reconciles a claim's two fields for its source of data. */
import {
  copyOf,
  type Draft,
  type FeatureGates,
  isGateOnIn,
  type Rule,
  warn,
  warnDroppedBy,
} from "@kubewright/core-utils/rules";
import type { PersistentVolumeClaimSpec } from "../generated/types.js";

type Spec = Draft<PersistentVolumeClaimSpec>;
type Source = Spec["dataSourceRef"];

/** For want of which gate claims lost their dataSourceRef, and what others lost as their dataSource. */
const droppedRefs = new WeakMap<Spec, string>();
const droppedSources = new WeakMap<Spec, Source>();

const anySource = "AnyVolumeDataSource";

function isClaimOrSnapshot({ apiGroup, kind }: Source = {}): boolean {
  return apiGroup
    ? apiGroup === "snapshot.storage.k8s.io" && kind === "VolumeSnapshot"
    : kind === "PersistentVolumeClaim";
}

export function reconcileDataSources(spec: Spec, old: Spec | undefined, release: number, gates?: FeatureGates): void {
  const needed = spec.dataSourceRef?.namespace ? [anySource, "CrossNamespaceVolumeDataSource"] : [anySource];
  const missing = needed.find((gate) => !isGateOnIn(release, gates, gate));
  if (missing && spec.dataSourceRef && !old?.dataSourceRef) {
    droppedRefs.set(spec, missing);
    delete spec.dataSourceRef;
  }
  const hadSource = old?.dataSource ?? old?.dataSourceRef;
  if (!hadSource && !spec.dataSourceRef && spec.dataSource && !isClaimOrSnapshot(spec.dataSource)) {
    droppedSources.set(spec, spec.dataSource);
    delete spec.dataSource;
  }

  if (missing === anySource) return;
  if (spec.dataSource) spec.dataSourceRef ??= copyOf(spec.dataSource);
  else if (spec.dataSourceRef && !spec.dataSourceRef.namespace) {
    spec.dataSource = copyOf(spec.dataSourceRef);
    Reflect.deleteProperty(spec.dataSource, "namespace");
  }
}

export const droppedDataSources: Rule<PersistentVolumeClaimSpec> = (spec, at) => {
  const gate = droppedRefs.get(spec);
  if (gate)
    warnDroppedBy(at.field("dataSourceRef"), gate, gate === anySource ? "this field" : "a source with a namespace");
  // Reading the fields again suspends the warning if one of them is not known.
  if (droppedSources.has(spec) && !spec.dataSourceRef && !isClaimOrSnapshot(droppedSources.get(spec))) {
    warn(
      at.field("dataSource"),
      "storage/dropped-data-source",
      "is dropped unless it names a PersistentVolumeClaim or a VolumeSnapshot; use dataSourceRef for other kinds",
    );
  }
};
