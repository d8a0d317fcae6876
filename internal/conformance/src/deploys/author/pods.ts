/** Pods that differ in what admission looks at. */
import { itemsAt, type JsonObject, withValue } from "../../json.js";
import type { Random } from "../../mutate/random.js";
import { manifest, someFields, someOf } from "./choices.js";
import { PRIORITY_CLASSES, RUNTIME_CLASSES, STORAGE_CLASSES, TOLERATIONS } from "./cluster-wide.js";
import { SERVICE_ACCOUNTS } from "./namespace.js";

export function claimSpec(random: Random): JsonObject {
  return {
    accessModes: ["ReadWriteOnce"],
    resources: { requests: { storage: random.pick(["500Mi", "1Gi", "4G", "8Gi", "10Gi"]) } },
    ...someFields(random, 0.4, { storageClassName: [...STORAGE_CLASSES, ""] }),
  };
}

function container(random: Random, name: string): JsonObject {
  const often = random.pick([0, 0.5, 1, 1]);
  const resources = {
    requests: someFields(random, often, { cpu: ["50m", "0.1", "250m"], memory: ["32Mi", "128Mi", "200M"] }),
    limits: {
      ...someFields(random, often, { cpu: ["250m", "0.5", "1", "3"], memory: ["256Mi", "1Gi", "2Gi"] }),
      ...someFields(random, 0.05, { "ephemeral-storage": ["600Mi"], "example.com/card": ["1"] }),
    },
  };
  return { name, image: `example.com/${name}${random.pick([":1", ":1", ":1", ""])}`, resources };
}

function plainPod(random: Random): JsonObject {
  const sidecar = { ...container(random, "proxy"), restartPolicy: "Always" };
  const spec = {
    containers: [container(random, "shop"), ...someOf(random, 0.3, [container(random, "logs")])],
    initContainers: someOf(random, 0.2, [container(random, "fetch"), sidecar, container(random, "migrate")]),
  };
  return manifest("v1", "Pod", { name: "plain" }, { spec });
}

/** Meets the restricted level, but for what the Pod has already and for a slip now and then. */
function hardened(random: Random, pod: JsonObject): JsonObject {
  const own = someFields(random, 0.97, { runAsNonRoot: [true], seccompProfile: [{ type: "RuntimeDefault" }] });
  let result = withValue(pod, ["spec", "securityContext"], own);
  for (const list of ["containers", "initContainers"]) {
    for (const index of itemsAt(pod, ["spec", list]).keys()) {
      const context = {
        ...someFields(random, 0.97, { allowPrivilegeEscalation: [false], capabilities: [{ drop: ["ALL"] }] }),
        ...someFields(random, 0.03, {
          runAsUser: [0, 1000],
          capabilities: ["NET_BIND_SERVICE", "CHOWN", "NET_ADMIN"].map((name) => ({ drop: ["ALL"], add: [name] })),
          seLinuxOptions: [{ type: "container_engine_t" }, { type: "spc_t" }],
        }),
      };
      result = withValue(result, ["spec", list, index, "securityContext"], context);
    }
  }
  return result;
}

/** One of `seeds` or a plain one, with some of the fields that name a class, an account or a node. */
export function randomPod(random: Random, seeds: readonly JsonObject[]): JsonObject {
  const base = random.chance(0.35) ? random.pick(seeds) : plainPod(random);
  const pod = random.chance(0.5) ? hardened(random, base) : base;
  const ephemeral = { name: "cache", ephemeral: { volumeClaimTemplate: { spec: claimSpec(random) } } };
  const spec = {
    ...(pod.spec as JsonObject),
    ...someFields(random, 0.18, {
      serviceAccountName: SERVICE_ACCOUNTS,
      priorityClassName: [...PRIORITY_CLASSES, "system-cluster-critical"],
      runtimeClassName: RUNTIME_CLASSES,
      tolerations: [someOf(random, 0.4, TOLERATIONS)],
      automountServiceAccountToken: [true, false],
      nodeSelector: [{ "example.com/pool": "web" }, { "example.com/pool": "batch" }],
      volumes: [
        [
          ...itemsAt(pod, ["spec", "volumes"]),
          random.pick<JsonObject>([ephemeral, { name: "key", secret: { secretName: "key" } }]),
        ],
      ],
    }),
    ...someFields(random, 0.03, {
      priority: [0, 1000],
      preemptionPolicy: ["Never"],
      overhead: [{ memory: "1Gi" }],
      imagePullSecrets: [[{ name: "pull" }]],
      activeDeadlineSeconds: [3600],
      resources: [{ limits: { cpu: "4", memory: "4Gi" } }],
    }),
  };
  return { ...pod, spec };
}
