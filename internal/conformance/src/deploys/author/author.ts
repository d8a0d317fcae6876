import type { Checker } from "@kubewright/check";
import { isObject } from "@kubewright/core-utils/rules";
import { type JsonObject, valueAt } from "../../json.js";
import { applyChanges, mutate } from "../../mutate/mutate.js";
import type { Context } from "../../mutate/values.js";
import type { Subject } from "../../subject.js";
import { INPUT_LABEL, type Scenario, type Tenant } from "../scenario.js";
import { manifest, someFields } from "./choices.js";
import { clusterWide } from "./cluster-wide.js";
import { limitRange, namespace, quotas, serviceAccounts } from "./namespace.js";
import { claimSpec, randomPod } from "./pods.js";
import { mutatingPolicy, parameters, validatingPolicy } from "./policies.js";
import { WORKLOADS } from "./workloads.js";

export interface Material extends Context {
  readonly subjects: readonly Subject[];
  readonly checker: Checker;
}

const TENANTS = 12;
const TEAMS = { team: ["till", "till", "stock"] };
const KINDS = [
  ...Object.keys(WORKLOADS),
  ...Object.keys(WORKLOADS),
  "Pod",
  "Pod",
  "Deployment",
  "PersistentVolumeClaim",
  "PersistentVolumeClaim",
  "Ingress",
  "Service",
  "ConfigMap",
];

/** Makes up a cluster and what is deployed to it. Its namespaces' names start with `prefix`. */
export async function randomScenario(material: Material, prefix: string): Promise<Scenario> {
  const tenants: Tenant[] = [];
  while (tenants.length < TENANTS) tenants.push(await randomTenant(material, `${prefix}-${tenants.length}`));
  return { clusterWide: clusterWide(material.random), tenants };
}

async function randomTenant(material: Material, name: string): Promise<Tenant> {
  const { random } = material;
  const isMetered = random.chance(0.4);
  const policies = [
    ...Array.from({ length: random.pick([0, 0, 1, 1, 2]) }, (_, index) => validatingPolicy(random, name, index)).flat(),
    ...(random.chance(0.45) ? mutatingPolicy(random, name) : []),
  ];
  const existing = [
    namespace(random, name),
    ...serviceAccounts(random, name),
    ...(random.chance(0.35) ? [limitRange(random, name)] : []),
    ...(policies.some((one) => valueAt(one, ["spec", "paramKind"])) ? parameters(random, name) : []),
    ...(isMetered ? quotas(random, name) : []),
    ...policies,
  ];
  const kinds = Array.from({ length: isMetered ? 1 + random.below(3) : 6 }, () => random.pick(KINDS));
  // Preflight takes a CronJob to run when the Jobs have ended, and here none ends.
  const apart = isMetered && kinds.includes("CronJob") ? ["CronJob"] : kinds;
  const inputs: JsonObject[] = [];
  for (const kind of apart) inputs.push(await randomInput(material, kind, name, inputs.length));
  return { existing, inputs, isMetered };
}

async function randomInput(material: Material, kind: string, namespace: string, index: number): Promise<JsonObject> {
  const { random, subjects } = material;
  // Controllers add to a name, which may then be too long for a label or a host name.
  const name = `input-${index}`.padEnd(random.chance(0.08) ? 48 + random.below(16) : 0, "x");
  const metadata = {
    name,
    namespace,
    labels: someFields(random, 0.7, TEAMS),
    annotations: someFields(random, 0.2, { note: ["new"] }),
  };
  if (kind === "ConfigMap") return manifest("v1", kind, metadata, { data: { mode: "live" } });
  if (kind === "Service") {
    const ports = [80, 443].slice(random.below(2)).map((port) => ({ name: `port-${port}`, port }));
    return manifest("v1", kind, metadata, {
      spec: { ports, type: random.pick(["ClusterIP", "NodePort", "LoadBalancer"]) },
    });
  }

  const wrap = WORKLOADS[kind];
  const subject = subjects.find(
    (one) => one.kind.kind === (wrap ? "Pod" : kind) && /(?:^|\/)v1$/.test(one.kind.apiVersion),
  ) as Subject;
  if (!wrap) {
    const seed = random.pick(subject.seeds);
    const base = kind === "PersistentVolumeClaim" && random.chance(0.6) ? { ...seed, spec: claimSpec(random) } : seed;
    const object = await changed(material, subject, base);
    return { ...object, metadata: { ...metadata, annotations: mapAt(object, "metadata", "annotations") } };
  }
  const pod = await changed(material, subject, randomPod(random, subject.seeds));
  const labels = { ...mapAt(pod, "metadata", "labels"), ...someFields(random, 0.7, TEAMS), [INPUT_LABEL]: name };
  return wrap(random, metadata, {
    metadata: { labels, annotations: mapAt(pod, "metadata", "annotations") },
    spec: mapAt(pod, "spec"),
  });
}

function mapAt(object: JsonObject, ...path: string[]): JsonObject {
  const value = valueAt(object, path);
  return isObject(value) ? (value as JsonObject) : {};
}

/** Most changes that make an object invalid are drawn again: it would hardly meet admission. */
async function changed(material: Material, { kind }: Subject, object: JsonObject): Promise<JsonObject> {
  const { random, checker } = material;
  if (random.chance(0.4)) return object;
  for (;;) {
    const result = applyChanges(object, mutate(object, { ...material, kind, isUpdate: false }));
    if (random.chance(0.05) || (await checker.check(result)).status === "valid") return result;
  }
}
