import type { Lifecycle } from "@kubewright/core-utils";

/** Kinds that servers once had and no package has: apiVersion, last minor release, replacing apiVersion, kinds. */
const rows: readonly (readonly [string, number, string | undefined, ...string[]])[] = [
  ["extensions/v1beta1", 15, "apps/v1", "DaemonSet", "Deployment", "ReplicaSet"],
  ["extensions/v1beta1", 15, "networking.k8s.io/v1", "NetworkPolicy"],
  ["extensions/v1beta1", 15, undefined, "PodSecurityPolicy"],
  ["extensions/v1beta1", 21, "networking.k8s.io/v1", "Ingress"],
  ["apps/v1beta1", 15, "apps/v1", "ControllerRevision", "Deployment", "StatefulSet"],
  ["apps/v1beta2", 15, "apps/v1", "ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"],
  ["settings.k8s.io/v1alpha1", 19, undefined, "PodPreset"],
  ["batch/v2alpha1", 20, "batch/v1", "CronJob"],
  ["discovery.k8s.io/v1alpha1", 20, "discovery.k8s.io/v1", "EndpointSlice"],
  [
    "flowcontrol.apiserver.k8s.io/v1alpha1",
    20,
    "flowcontrol.apiserver.k8s.io/v1",
    "FlowSchema",
    "PriorityLevelConfiguration",
  ],
  [
    "admissionregistration.k8s.io/v1beta1",
    21,
    "admissionregistration.k8s.io/v1",
    "MutatingWebhookConfiguration",
    "ValidatingWebhookConfiguration",
  ],
  ["apiextensions.k8s.io/v1beta1", 21, "apiextensions.k8s.io/v1", "CustomResourceDefinition"],
  ["apiregistration.k8s.io/v1beta1", 21, "apiregistration.k8s.io/v1", "APIService"],
  ["authentication.k8s.io/v1beta1", 21, "authentication.k8s.io/v1", "TokenReview"],
  [
    "authorization.k8s.io/v1beta1",
    21,
    "authorization.k8s.io/v1",
    "LocalSubjectAccessReview",
    "SelfSubjectAccessReview",
    "SelfSubjectRulesReview",
    "SubjectAccessReview",
  ],
  ["certificates.k8s.io/v1beta1", 21, "certificates.k8s.io/v1", "CertificateSigningRequest"],
  ["coordination.k8s.io/v1beta1", 21, "coordination.k8s.io/v1", "Lease"],
  [
    "rbac.authorization.k8s.io/v1beta1",
    21,
    "rbac.authorization.k8s.io/v1",
    "ClusterRole",
    "ClusterRoleBinding",
    "Role",
    "RoleBinding",
  ],
  ["scheduling.k8s.io/v1beta1", 21, "scheduling.k8s.io/v1", "PriorityClass"],
  ["storage.k8s.io/v1beta1", 21, "storage.k8s.io/v1", "CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"],
  [
    "rbac.authorization.k8s.io/v1alpha1",
    22,
    "rbac.authorization.k8s.io/v1",
    "ClusterRole",
    "ClusterRoleBinding",
    "Role",
    "RoleBinding",
  ],
  ["scheduling.k8s.io/v1alpha1", 22, "scheduling.k8s.io/v1", "PriorityClass"],
  ["node.k8s.io/v1alpha1", 23, "node.k8s.io/v1", "RuntimeClass"],
  ["storage.k8s.io/v1alpha1", 23, "storage.k8s.io/v1", "CSIStorageCapacity", "VolumeAttachment"],
  ["autoscaling/v2beta1", 24, "autoscaling/v2", "HorizontalPodAutoscaler"],
  ["batch/v1beta1", 24, "batch/v1", "CronJob"],
  ["discovery.k8s.io/v1beta1", 24, "discovery.k8s.io/v1", "EndpointSlice"],
  ["events.k8s.io/v1beta1", 24, "events.k8s.io/v1", "Event"],
  ["node.k8s.io/v1beta1", 24, "node.k8s.io/v1", "RuntimeClass"],
  ["policy/v1beta1", 24, "policy/v1", "Eviction", "PodDisruptionBudget"],
  ["policy/v1beta1", 24, undefined, "PodSecurityPolicy"],
  ["autoscaling/v2beta2", 25, "autoscaling/v2", "HorizontalPodAutoscaler"],
  [
    "flowcontrol.apiserver.k8s.io/v1beta1",
    25,
    "flowcontrol.apiserver.k8s.io/v1",
    "FlowSchema",
    "PriorityLevelConfiguration",
  ],
  ["storage.k8s.io/v1beta1", 26, "storage.k8s.io/v1", "CSIStorageCapacity"],
  [
    "flowcontrol.apiserver.k8s.io/v1beta2",
    28,
    "flowcontrol.apiserver.k8s.io/v1",
    "FlowSchema",
    "PriorityLevelConfiguration",
  ],
  ["networking.k8s.io/v1alpha1", 30, "networking.k8s.io/v1", "IPAddress", "ServiceCIDR"],
  ["resource.k8s.io/v1alpha2", 30, "resource.k8s.io/v1", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice"],
];

/** What takes the place of a kind that has no newer version. */
const successors: Readonly<Record<string, string>> = {
  PodSecurityPolicy: "Pod Security Admission labels on the Namespace",
  PodPreset: "a mutating admission webhook",
};

export const retiredGroups: ReadonlySet<string> = new Set(rows.map(([apiVersion]) => apiVersion.split("/")[0] ?? ""));

export function retiredKind(apiVersion: string, kind: string): Lifecycle | undefined {
  const row = rows.find(([version, , , ...kinds]) => version === apiVersion && kinds.includes(kind));
  return row && { until: row[1], replacement: row[2] ? `${row[2]} ${kind}` : successors[kind] };
}
