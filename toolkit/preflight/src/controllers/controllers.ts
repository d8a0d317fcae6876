import { groupKindOf } from "@kubewright/client/shared";
import type { TypeMeta } from "@kubewright/core-utils";
import type { ApiObject } from "@kubewright/sandbox/shared";
import { daemonSets } from "./daemon-set.js";
import { deployments } from "./deployment.js";
import { cronJobs, jobs } from "./job.js";
import type { Controller } from "./made.js";
import { podClaims } from "./pod-claims.js";
import { replicas } from "./replicas.js";
import { statefulSets } from "./stateful-set.js";

const CONTROLLERS = new Map<string, Controller<never>>([
  ["Deployment.apps", deployments],
  ["ReplicaSet.apps", replicas],
  ["ReplicationController", replicas],
  ["StatefulSet.apps", statefulSets],
  ["DaemonSet.apps", daemonSets],
  ["Job.batch", jobs],
  ["CronJob.batch", cronJobs],
  ["Pod", podClaims],
]);

/** Undefined for a kind from which Kubernetes makes nothing that admission could refuse. */
export function controllerOf(type: TypeMeta): Controller<ApiObject> | undefined {
  return CONTROLLERS.get(groupKindOf(type)) as Controller<ApiObject> | undefined;
}
