import { groupOf, type KubernetesObject } from "@kubewright/core-utils";
import {
  apiServiceReadiness,
  claimReadiness,
  conventionalReadiness,
  definitionReadiness,
  ingressReadiness,
  namespaceReadiness,
  readyConditionReadiness,
  serviceReadiness,
} from "./infrastructure.js";
import { podReadiness } from "./pod.js";
import { failed, type Observed, type Readiness } from "./state.js";
import {
  daemonSetReadiness,
  deploymentReadiness,
  jobReadiness,
  replicaSetReadiness,
  statefulSetReadiness,
} from "./workloads.js";

/** By group and kind, for every version. */
const RULES: Readonly<Record<string, (object: Observed) => Readiness>> = {
  "/Namespace": namespaceReadiness,
  "/PersistentVolumeClaim": claimReadiness,
  "/Pod": podReadiness,
  "/ReplicationController": replicaSetReadiness,
  "/Service": serviceReadiness,
  "apiextensions.k8s.io/CustomResourceDefinition": definitionReadiness,
  "apiregistration.k8s.io/APIService": apiServiceReadiness,
  "apps/DaemonSet": daemonSetReadiness,
  "apps/Deployment": deploymentReadiness,
  "apps/ReplicaSet": replicaSetReadiness,
  "apps/StatefulSet": statefulSetReadiness,
  "batch/Job": jobReadiness,
  "extensions/Ingress": ingressReadiness,
  "networking.k8s.io/Ingress": ingressReadiness,
  "networking.k8s.io/ServiceCIDR": readyConditionReadiness,
};

/** Whether an object, as read from a cluster, is ready. */
export function readinessOf(object: KubernetesObject): Readiness {
  const observed = object as Observed;
  if (observed.metadata?.deletionTimestamp) return failed("it is being deleted");
  return (RULES[`${groupOf(object.apiVersion)}/${object.kind}`] ?? conventionalReadiness)(observed);
}
