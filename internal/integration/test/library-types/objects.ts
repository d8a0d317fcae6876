import { CustomResourceDefinition } from "@kubewright/apiextensions-v1";
import { Deployment, type DeploymentCondition } from "@kubewright/apps-v1";
import type { SubjectAccessReview } from "@kubewright/authorization-v1";
import type { Scale } from "@kubewright/autoscaling-v1";
import type { AnyKind, Kind, KindInput, KubernetesObject, Live } from "@kubewright/core-utils";
import { ConfigMap, Namespace, type Pod, Secret } from "@kubewright/core-v1";
import { type Condition, formatSelector, matchesSelector, setCondition } from "@kubewright/meta-v1";
import { expectTrue, type Same } from "./same.js";

declare const plain: Deployment;
declare const maybe: { name: string | undefined; replicas: number | undefined };
const metadata = { name: "web" };
const labels = { app: "web" };
const spec = {
  selector: { matchExpressions: [{ key: "app", operator: "In", values: ["web"] }] },
  template: { metadata: { labels }, spec: { containers: [{ name: "web", image: "nginx", args: ["-v"] }] } },
} as const;

// Declarations can name all of these.
export const web = Deployment.create({ metadata: { name: "web", namespace: "shop" }, spec });
export const patch = Deployment.patch({ metadata, spec: { replicas: maybe.replicas, template: spec.template } });
export const recursive = CustomResourceDefinition.patch({ metadata });
export const spread = { ...web.spec };
export const spreadOfMapped = { ...(web.spec as Partial<Deployment["spec"]>) };
export const kinds = { Deployment };

// Inputs take read-only lists and undefined.
Deployment.create({ metadata: { name: maybe.name }, spec: { ...spec, replicas: maybe.replicas } });
Deployment.list([{ metadata, spec }]);
Deployment.withDefaults({ metadata, spec });
matchesSelector(spec.selector, labels);
formatSelector(spec.selector);
// @ts-expect-error a misspelt field
ConfigMap.create({ metadata: { name: "a", lables: labels } });
// @ts-expect-error a misspelt field at the top
ConfigMap.create({ metadata, dta: {} });
// @ts-expect-error a required field is not optional
Deployment.create({ metadata, spec: undefined });
// @ts-expect-error not one of the strategies
Deployment.create({ metadata, spec: { ...spec, strategy: { type: "Slow" } } });

// The name and namespace that were given are known, and no others.
export const name: string = Namespace.create({ metadata }).metadata.name;
export const namespace: string = web.metadata.namespace;
// @ts-expect-error the server makes up the name
export const generated: string = ConfigMap.create({ metadata: { generateName: "a-" } }).metadata.name;
// @ts-expect-error the name may be undefined
export const unsure: string = ConfigMap.create({ metadata: { name: maybe.name } }).metadata.name;
// @ts-expect-error no namespace was given
export const elsewhere: string = ConfigMap.create({ metadata }).metadata.namespace;

// The result can be changed and replaced like any other object of the kind.
export function changes(): Deployment[] {
  let made = Deployment.create({ metadata: { name: "web", namespace: "shop" }, spec: { ...spec, replicas: 1 } });
  made.spec.replicas = 3;
  delete made.spec.replicas;
  made.spec.template.spec?.containers.push({ name: "proxy", image: "envoy" });
  made.metadata.name = "other";
  made.metadata = { labels };
  made = Deployment.create({ metadata, spec });
  made = { ...made, spec: plain.spec };
  made = plain;
  const all = [made];
  all.push(plain);
  return all;
}

// Code that is generic over kinds.
export function make<T extends KubernetesObject>(kind: Kind<T>, input: KindInput<T>): T {
  return kind.create(input);
}
export const unnamed = make(ConfigMap, { metadata: { generateName: "a-" } });
expectTrue<Same<typeof unnamed, ConfigMap>>();
expectTrue<Same<ReturnType<typeof ConfigMap.create>, ConfigMap>>();
export const anyKinds: [AnyKind, Kind<Deployment>, Kind<KubernetesObject>] = [Deployment, Deployment, Deployment];
export const scalable: Kind<KubernetesObject & { spec: { replicas?: number } }> = Deployment;
export const either = [ConfigMap, Secret].map((kind) => kind.create({ metadata }));

// Live objects.
export const owners = ({ metadata }: Live<KubernetesObject>): (string | undefined)[] => [
  metadata.uid,
  metadata.ownerReferences?.[0]?.uid,
  metadata.finalizers?.[0],
];
export const anyLive = (live: Live<Deployment>): Live<KubernetesObject> => live;
export const replicas = (live: Live<typeof web>): number => live.spec.replicas;
export const scaleVersion = (live: Live<Scale>): string => live.metadata.resourceVersion;
// @ts-expect-error a review is not stored
export const reviewUid = (live: Live<SubjectAccessReview>): string => live.metadata.uid;

// Conditions.
const ready = { type: "Ready", status: "True", reason: "Up" } as const;
export const ofPod = (pod: Live<Pod>): Pod => ({
  ...pod,
  status: { conditions: setCondition(pod.status.conditions, { type: "example.com/Gate", status: "True" }) },
});
export const ofDeployment: DeploymentCondition[] = setCondition(plain.status?.conditions, ready);
export const ofNone: Condition[] = setCondition([], ready);
// @ts-expect-error a condition has a status
setCondition(plain.status?.conditions, { type: "Ready" });
