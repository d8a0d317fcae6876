import { all, changes, fields, immutable, nonNegative } from "@kubewright/core-utils/rules";
import { prunePodSpec, workloadStatus } from "@kubewright/core-v1/shared/pods";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ReplicaSet } from "../generated/types.js";
import { replicatedTemplate } from "./selected-template.js";

export const replicaSetRules: KindRules<ReplicaSet> = {
  setsGeneration: true,
  statusUpdate: workloadStatus,
  stored: ({ spec }, release, gates) => prunePodSpec(spec?.template?.spec, release, gates),
  always: fields({ spec: all(fields({ replicas: nonNegative, minReadySeconds: nonNegative }), replicatedTemplate) }),
  update: changes({ spec: changes({ selector: immutable }) }),
};
