import type { TypeMeta } from "@kubewright/core-utils";
import type { Address } from "../address.js";
import { DEFINITION, groupKindOf, NAMESPACE } from "./target.js";

const ANY_OTHER = "*";

/** Objects of one stage go together, and only after those that they may depend on. */
const STAGES: readonly (readonly string[])[] = [
  [NAMESPACE, DEFINITION],
  // What admission looks up, and what must be in force before a Pod starts.
  [
    "ServiceAccount",
    "ResourceQuota",
    "LimitRange",
    "ConfigMap",
    "Role.rbac.authorization.k8s.io",
    "ClusterRole.rbac.authorization.k8s.io",
    "PriorityClass.scheduling.k8s.io",
    "RuntimeClass.node.k8s.io",
    "StorageClass.storage.k8s.io",
    "IngressClass.networking.k8s.io",
    "NetworkPolicy.networking.k8s.io",
  ],
  [
    "Secret",
    "Service",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "RoleBinding.rbac.authorization.k8s.io",
    "ClusterRoleBinding.rbac.authorization.k8s.io",
  ],
  [ANY_OTHER],
  // These make the server call a workload, and until that runs they would block the other objects.
  [
    "MutatingWebhookConfiguration.admissionregistration.k8s.io",
    "ValidatingWebhookConfiguration.admissionregistration.k8s.io",
    "APIService.apiregistration.k8s.io",
  ],
];

const STAGE_OF = new Map(STAGES.flatMap((kinds, stage) => kinds.map((kind) => [kind, stage] as const)));

/**
 * Objects in the stages that `applyAll` takes them in, each stage in the order given.
 *
 * @example
 * applyStages([deployment, namespace, settings]); // [[namespace], [settings], [deployment]]
 */
export function applyStages<T extends TypeMeta>(objects: readonly T[]): T[][] {
  return staged(objects, (object) => object);
}

export function inStages<T extends Address>(targets: readonly T[]): T[][] {
  return staged(targets, ({ resource }) => resource);
}

function staged<T>(items: readonly T[], typeOf: (item: T) => TypeMeta): T[][] {
  const stageOf = (item: T) => STAGE_OF.get(groupKindOf(typeOf(item))) ?? STAGE_OF.get(ANY_OTHER);
  return STAGES.map((_, stage) => items.filter((item) => stageOf(item) === stage)).filter(({ length }) => length > 0);
}
