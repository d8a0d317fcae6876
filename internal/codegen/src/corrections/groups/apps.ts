import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  gates: {
    "DeploymentStatus.terminatingReplicas": { name: "DeploymentReplicaSetTerminatingReplicas", onSince: 35 },
    "ReplicaSetStatus.terminatingReplicas": { name: "DeploymentReplicaSetTerminatingReplicas", onSince: 35 },
    "RollingUpdateStatefulSetStrategy.maxUnavailable": { name: "MaxUnavailableStatefulSet" },
    "StatefulSetSpec.persistentVolumeClaimRetentionPolicy": { name: "StatefulSetAutoDeletePVC", onSince: 27 },
  },
  enums: {
    "StatefulSetPersistentVolumeClaimRetentionPolicy.whenDeleted": ["Delete", "Retain"],
    "StatefulSetPersistentVolumeClaimRetentionPolicy.whenScaled": ["Delete", "Retain"],
  },
  optional: { "ControllerRevision.revision": "the server takes an absent revision as 0" },
  required: [
    "ControllerRevision.data",
    "DaemonSet.spec",
    "Deployment.spec",
    "ReplicaSet.spec",
    "ReplicaSetSpec.template",
    "StatefulSet.spec",
  ],
  defaulted: {
    DaemonSetSpec: ["revisionHistoryLimit", "updateStrategy.type"],
    DeploymentSpec: ["progressDeadlineSeconds", "replicas", "revisionHistoryLimit", "strategy.type"],
    ReplicaSetSpec: ["replicas"],
    RollingUpdateDaemonSet: ["maxSurge", "maxUnavailable"],
    RollingUpdateDeployment: ["maxSurge", "maxUnavailable"],
    RollingUpdateStatefulSetStrategy: ["partition"],
    StatefulSetPersistentVolumeClaimRetentionPolicy: ["whenDeleted", "whenScaled"],
    StatefulSetSpec: [
      "persistentVolumeClaimRetentionPolicy",
      "podManagementPolicy",
      "replicas",
      "revisionHistoryLimit",
      "updateStrategy.type",
    ],
  },
};
