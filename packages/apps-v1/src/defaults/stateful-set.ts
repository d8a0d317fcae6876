import { type Defaults, isGateOnIn } from "@kubewright/core-utils/rules";
import { defaultClaimSpec, defaultPodTemplateSpec, defaultResourceList } from "@kubewright/core-v1/shared/pods";
import type { StatefulSet } from "../generated/types.js";

export const defaultStatefulSet: Defaults<StatefulSet> = ({ spec }, release, gates) => {
  if (!spec) return;
  spec.replicas ??= 1;
  spec.revisionHistoryLimit ??= 10;
  spec.podManagementPolicy ??= "OrderedReady";
  if (isGateOnIn(release, gates, "StatefulSetAutoDeletePVC")) {
    spec.persistentVolumeClaimRetentionPolicy ??= {};
    spec.persistentVolumeClaimRetentionPolicy.whenDeleted ??= "Retain";
    spec.persistentVolumeClaimRetentionPolicy.whenScaled ??= "Retain";
  }
  spec.updateStrategy ??= {};
  const strategy = spec.updateStrategy;
  // A strategy that names its type gets no rollingUpdate by default.
  if (strategy.type === undefined) strategy.rollingUpdate ??= {};
  strategy.type ??= "RollingUpdate";
  if (strategy.rollingUpdate) {
    strategy.rollingUpdate.partition ??= 0;
    if (isGateOnIn(release, gates, "MaxUnavailableStatefulSet")) strategy.rollingUpdate.maxUnavailable ??= 1;
  }
  for (const claim of spec.volumeClaimTemplates ?? []) {
    claim.apiVersion = "v1";
    claim.kind = "PersistentVolumeClaim";
    if (claim.spec) defaultClaimSpec(claim.spec);
    claim.status ??= {};
    claim.status.phase ??= "Pending";
    defaultResourceList(claim.status.capacity);
    defaultResourceList(claim.status.allocatedResources);
  }
  defaultPodTemplateSpec(spec.template);
};
