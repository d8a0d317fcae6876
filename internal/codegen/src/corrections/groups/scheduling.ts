import type { Corrections } from "../corrections.js";

const workloads = { gate: { name: "GenericWorkload" } };

const gatedInGroups = {
  disruptionMode: "WorkloadAwarePreemption",
  priority: "WorkloadAwarePreemption",
  priorityClassName: "WorkloadAwarePreemption",
  resourceClaims: "DRAWorkloadResourceClaims",
  schedulingConstraints: "TopologyAwareWorkloadScheduling",
};

export const corrections: Corrections = {
  gates: Object.fromEntries(
    ["PodGroupSpec", "PodGroupTemplate"].flatMap((type) =>
      Object.entries(gatedInGroups).map(([field, name]) => [`${type}.${field}`, { name }]),
    ),
  ),
  defaulted: { PriorityClass: ["preemptionPolicy", "value"] },
  zero: { "v1alpha2/PodGroup.status": "written" },
  kinds: { PriorityClass: { since: 14 }, Workload: workloads, "v1alpha2/PodGroup": workloads },
};
