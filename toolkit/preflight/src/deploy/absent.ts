/** What a write needs and the sandbox lacks, which the real cluster may have all the same. */
import { groupKindOf } from "@kubewright/client/shared";
import type { TypeMeta } from "@kubewright/core-utils";
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import type { ApiObject, Missing } from "@kubewright/sandbox/shared";
import { type Subject, UNKNOWN_NAMESPACE } from "./subject.js";

/** Names an object. A part that is left out may be anything. */
export interface Names extends TypeMeta {
  readonly namespace?: string | undefined;
  readonly name?: string | undefined;
}

export function isAmong(missing: Missing, all: readonly Names[]): boolean {
  return all.some(
    ({ namespace = missing.namespace, name = missing.name, ...type }) =>
      groupKindOf(type) === groupKindOf(missing) &&
      (!missing.namespace || [missing.namespace, UNKNOWN_NAMESPACE].includes(namespace)) &&
      name === missing.name,
  );
}

/** The names under which the cluster may hold this object. */
export function namesOf({ apiVersion, kind, object, given }: Subject): Names {
  const name = valueAt(given, ["metadata", "name"]);
  return { apiVersion, kind, namespace: object.metadata.namespace, name: typeof name === "string" ? name : undefined };
}

const inSpec = (object: ApiObject, key: string): unknown => valueAt(object, ["spec", key]);

/** For each kind, the content that agrees with whatever needs it. */
const AGREEING = new Map<string, (user: ApiObject) => Fields>([
  ["ServiceAccount", () => ({})],
  [
    "PriorityClass.scheduling.k8s.io",
    (pod) => ({ value: inSpec(pod, "priority") ?? 0, preemptionPolicy: inSpec(pod, "preemptionPolicy") }),
  ],
  [
    "RuntimeClass.node.k8s.io",
    (pod) => ({ handler: "unknown", overhead: inSpec(pod, "overhead") && { podFixed: inSpec(pod, "overhead") } }),
  ],
  ["StorageClass.storage.k8s.io", () => ({ provisioner: "unknown", allowVolumeExpansion: true })],
]);

/** An object to take the place of a missing one, so that later checks can run. Undefined if none could. */
export function standInFor(missing: Missing, user: ApiObject): ApiObject | undefined {
  const { apiVersion, kind, name, namespace } = missing;
  const content = AGREEING.get(groupKindOf(missing))?.(user);
  return content && { apiVersion, kind, metadata: { name, namespace: namespace || undefined }, ...content };
}
