import { DEFINITION, NAMESPACE, type Target } from "./target.js";

const ANY_OTHER = "*";

/** Objects of one stage go together, and only after those that they may depend on. */
const STAGES: readonly (readonly string[])[] = [
  [NAMESPACE, DEFINITION],
  // What admission looks up, and what must be in force before a Pod starts.
  [
    "/ServiceAccount",
    "/ResourceQuota",
    "/LimitRange",
    "/ConfigMap",
    "rbac.authorization.k8s.io/Role",
    "rbac.authorization.k8s.io/ClusterRole",
    "scheduling.k8s.io/PriorityClass",
    "node.k8s.io/RuntimeClass",
    "storage.k8s.io/StorageClass",
    "networking.k8s.io/IngressClass",
    "networking.k8s.io/NetworkPolicy",
  ],
  [
    "/Secret",
    "/Service",
    "/PersistentVolume",
    "/PersistentVolumeClaim",
    "rbac.authorization.k8s.io/RoleBinding",
    "rbac.authorization.k8s.io/ClusterRoleBinding",
  ],
  [ANY_OTHER],
  // These make the server call a workload, and until that runs they would block the other objects.
  [
    "admissionregistration.k8s.io/MutatingWebhookConfiguration",
    "admissionregistration.k8s.io/ValidatingWebhookConfiguration",
    "apiregistration.k8s.io/APIService",
  ],
];

/** The targets in the order of applying, each stage in the order of the input. */
export function inStages(targets: readonly Target[]): Target[][] {
  const placed = new Set(STAGES.flat());
  const keyOf = ({ type }: Target) => (placed.has(type) ? type : ANY_OTHER);
  return STAGES.map((types) => targets.filter((target) => types.includes(keyOf(target)))).filter(
    ({ length }) => length > 0,
  );
}
