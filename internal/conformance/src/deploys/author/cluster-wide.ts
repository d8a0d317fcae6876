/** The nodes and classes of a scenario. Inputs name the same classes, whether they are there or not. */
import type { JsonObject } from "../../json.js";
import type { Random } from "../../mutate/random.js";
import { manifest, someFields, someOf } from "./choices.js";

export const PRIORITY_CLASSES: readonly string[] = ["low", "high"];
export const RUNTIME_CLASSES: readonly string[] = ["micro-vm", "wasm"];
export const STORAGE_CLASSES: readonly string[] = ["fast", "slow"];
const INGRESS_CLASSES = ["inner", "outer"];

export const TOLERATIONS: readonly JsonObject[] = [
  { key: "example.com/sandbox", operator: "Equal", value: "true", effect: "NoSchedule" },
  { key: "example.com/sandbox", operator: "Exists" },
  { key: "node.kubernetes.io/not-ready", operator: "Exists", effect: "NoExecute", tolerationSeconds: 60 },
  { key: "node.kubernetes.io/unreachable", operator: "Exists" },
  { operator: "Exists" },
];

export function clusterWide(random: Random): JsonObject[] {
  /** At most one is the default: among several, the time of creation would decide. */
  const classes = (names: readonly string[], make: (name: string, isDefault: boolean) => JsonObject) => {
    const usual = random.pick([...names, ""]);
    return someOf(random, 0.85, names).map((name) => make(name, name === usual));
  };
  const marked = (name: string, sort: string, isDefault: boolean) => ({
    name,
    annotations: { [`${sort}.kubernetes.io/is-default-class`]: String(isDefault) },
  });
  return [
    ...["web", "batch"].map((pool, index) => {
      const labels = { "kubernetes.io/os": "linux", "example.com/pool": pool, "topology.kubernetes.io/zone": "east" };
      const taints = someOf(random, 0.3, [{ key: "example.com/sandbox", value: "true", effect: "NoSchedule" }]);
      return manifest("v1", "Node", { name: `worker-${index + 1}`, labels }, { spec: { taints } });
    }),
    ...classes(PRIORITY_CLASSES, (name, globalDefault) =>
      manifest(
        "scheduling.k8s.io/v1",
        "PriorityClass",
        { name },
        {
          value: random.pick([-10, 0, 1000]),
          globalDefault,
          ...someFields(random, 0.4, { preemptionPolicy: ["Never", "PreemptLowerPriority"] }),
        },
      ),
    ),
    ...classes(RUNTIME_CLASSES, (name) =>
      manifest(
        "node.k8s.io/v1",
        "RuntimeClass",
        { name },
        {
          handler: name,
          ...someFields(random, 0.6, {
            overhead: [{ podFixed: { cpu: "250m", memory: "120Mi" } }, { podFixed: { memory: "1Gi" } }],
            scheduling: [
              { nodeSelector: { "example.com/pool": "batch" } },
              { nodeSelector: { "kubernetes.io/os": "linux" }, tolerations: someOf(random, 0.4, TOLERATIONS) },
            ],
          }),
        },
      ),
    ),
    ...classes(STORAGE_CLASSES, (name, isDefault) =>
      manifest("storage.k8s.io/v1", "StorageClass", marked(name, "storageclass", isDefault), {
        provisioner: "example.com/disks",
      }),
    ),
    ...classes(INGRESS_CLASSES, (name, isDefault) =>
      manifest("networking.k8s.io/v1", "IngressClass", marked(name, "ingressclass", isDefault), {
        spec: { controller: "example.com/proxy" },
      }),
    ),
  ];
}
