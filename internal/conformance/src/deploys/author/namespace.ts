/** A namespace, and the objects in it that admission reads. */
import type { JsonObject } from "../../json.js";
import type { Random } from "../../mutate/random.js";
import { fewOf, manifest, someFields, someOf } from "./choices.js";

export const SERVICE_ACCOUNTS: readonly string[] = ["shop", "builder"];

const LEVELS = ["privileged", "baseline", "baseline", "restricted"];
const PINS = [
  "latest",
  "v1.0",
  "v1.7",
  "v1.18",
  "v1.21",
  "v1.22",
  "v1.24",
  "v1.26",
  "v1.29",
  "v1.31",
  "v1.33",
  "v1.99",
];

export function namespace(random: Random, name: string): JsonObject {
  const labels = {
    ...someFields(random, 0.6, { tier: ["live", "test"] }),
    ...someFields(random, 0.4, {
      "pod-security.kubernetes.io/enforce": LEVELS,
      "pod-security.kubernetes.io/enforce-version": PINS,
      "pod-security.kubernetes.io/warn": LEVELS,
    }),
  };
  return manifest("v1", "Namespace", {
    name,
    labels,
    annotations: someFields(random, 0.6, { owner: ["till", "stock"] }),
  });
}

export function serviceAccounts(random: Random, namespace: string): JsonObject[] {
  return someOf(random, 0.85, SERVICE_ACCOUNTS).map((name) => {
    const annotations = someFields(random, 0.15, { "kubernetes.io/enforce-mountable-secrets": ["true"] });
    const settings = someFields(random, 0.4, {
      automountServiceAccountToken: [true, false],
      imagePullSecrets: [[{ name: "registry" }], [{ name: "pull" }, { name: "mirror" }]],
      secrets: [[{ name: "keys" }]],
    });
    return manifest("v1", "ServiceAccount", { name, namespace, annotations }, settings);
  });
}

/** Any choice from these is in order: minimum, default request, default limit, maximum. */
const BOUNDS = {
  min: { cpu: ["10m", "100m"], memory: ["16Mi", "64M"] },
  defaultRequest: { cpu: ["100m", "0.25"], memory: ["64Mi", "128Mi"], "ephemeral-storage": ["100Mi"] },
  default: { cpu: ["250m", "1"], memory: ["256Mi", "1G"], "ephemeral-storage": ["1Gi"] },
  max: { cpu: ["1", "2", "4"], memory: ["1Gi", "4Gi"] },
};

/** One in a namespace: which of several gives a default is left to chance. */
export function limitRange(random: Random, namespace: string): JsonObject {
  const bounds = Object.entries(BOUNDS).map(([name, values]) => [name, someFields(random, 0.5, values)]);
  const maxLimitRequestRatio = someFields(random, 0.15, { cpu: ["2", "10"], memory: ["1500m", "4"] });
  const limits: JsonObject[] = [
    { type: "Container", ...Object.fromEntries(bounds), maxLimitRequestRatio },
    ...someOf(random, 0.3, [
      { type: "Pod", min: someFields(random, 0.3, BOUNDS.min), max: someFields(random, 0.5, BOUNDS.max) },
    ]),
    ...someOf(random, 0.4, [{ type: "PersistentVolumeClaim", min: { storage: "1Gi" }, max: { storage: "8Gi" } }]),
  ];
  return manifest("v1", "LimitRange", { name: "bounds", namespace }, { spec: { limits } });
}

const COMPUTE = {
  pods: ["1", "2", "3", "6"],
  cpu: ["500m", "2"],
  "requests.cpu": ["300m", "1", "3"],
  "requests.memory": ["256Mi", "1Gi", "4Gi"],
  "limits.cpu": ["1", "2", "8"],
  "limits.memory": ["1Gi", "2G", "8Gi"],
};
const OTHER = {
  "requests.ephemeral-storage": ["1Gi"],
  "requests.example.com/card": ["0", "2"],
  "requests.storage": ["5Gi", "20Gi"],
  persistentvolumeclaims: ["0", "1", "3"],
  "fast.storageclass.storage.k8s.io/requests.storage": ["1Gi", "10Gi"],
  "slow.storageclass.storage.k8s.io/persistentvolumeclaims": ["0", "2"],
  services: ["0", "1"],
  "services.nodeports": ["0", "1"],
  "services.loadbalancers": ["0"],
  configmaps: ["1", "2"],
  replicationcontrollers: ["0"],
  "count/pods": ["2", "4"],
  "count/deployments.apps": ["0", "1"],
  "count/replicasets.apps": ["0", "1"],
  "count/controllerrevisions.apps": ["0", "1"],
  "count/jobs.batch": ["0", "1"],
};
const SCOPES: readonly JsonObject[] = [
  { scopes: ["Terminating"] },
  { scopes: ["NotTerminating", "NotBestEffort"] },
  { scopes: ["NotBestEffort"] },
  ...["In", "NotIn"].map((operator) => ({
    scopeSelector: { matchExpressions: [{ scopeName: "PriorityClass", operator, values: ["high"] }] },
  })),
  { scopeSelector: { matchExpressions: [{ scopeName: "PriorityClass", operator: "Exists" }] } },
];

export function quotas(random: Random, namespace: string): JsonObject[] {
  const specs: JsonObject[] = [
    { hard: { ...someFields(random, 0.2, COMPUTE), ...someFields(random, 0.2, OTHER) } },
    { hard: someFields(random, 0.3, COMPUTE), ...random.pick(SCOPES) },
    { hard: { pods: random.pick(COMPUTE.pods) }, scopes: ["BestEffort"] },
  ];
  return fewOf(random, 2, specs).map((spec, index) =>
    manifest("v1", "ResourceQuota", { name: `quota-${index}`, namespace }, { spec }),
  );
}
