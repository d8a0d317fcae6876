/** The rules and defaults for a Pod and the claims that it mounts, for Kubewright's other packages. */

export { defaultClaimSpec } from "../defaults/claim-spec.js";
export { defaultPodTemplateSpec } from "../defaults/pod-template.js";
export { defaultResourceList } from "../defaults/resource-list.js";
export { claimSpec } from "../rules/claim-spec.js";
export { podSelector } from "../rules/pod-affinity.js";
export { droppedWithout, prunePodSpec } from "../rules/pod-gates.js";
export { podSpecCore } from "../rules/pod-spec.js";
export { checkStorage } from "../rules/pod-storage.js";
export {
  podTemplateSpec,
  reportUnselected,
  runsForever,
  templateLimits,
  templateMetadata,
} from "../rules/pod-template.js";
export { changedFields, podAffinities } from "../rules/pod-update.js";
export { workloadStatus } from "../rules/workload-status.js";
