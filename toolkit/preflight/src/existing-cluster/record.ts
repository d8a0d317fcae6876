/** What was read of a cluster, and what was refused. A snapshot holds it as a ConfigMap, so that it stays plain. */
import type { Fields } from "@kubewright/core-utils/rules";
import { Cursor } from "../links/model/cursor.js";
import type { GroupKind, Sought } from "../links/model/held.js";
import { Coverage } from "./coverage.js";

const LABEL = "kubewright/snapshot";
const FORMAT = "1";

export interface ReadRecord {
  /** The cluster's release, such as `1.34`. */
  readonly kubernetesVersion: string | undefined;
  /** Where objects were taken to go that name none. */
  readonly namespace: string | undefined;
  readonly apiVersions: ReadonlySet<string>;
  /** Each kind that the cluster serves, and whether it has namespaces. */
  readonly kinds: ReadonlyMap<GroupKind, boolean>;
  readonly read: Coverage;
  readonly forbidden: Coverage;
}

/** Without a namespace if its kind has none. Undefined if the kind is not served, so that there is nothing to read. */
export function inScope({ kinds }: ReadRecord, sought: Sought): Sought | undefined {
  const isNamespaced = kinds.get(sought.type);
  if (isNamespaced === undefined) return undefined;
  return { ...sought, namespace: isNamespaced ? sought.namespace || undefined : "" };
}

const textOf = (lines: Iterable<string>): string =>
  [...lines]
    .sort()
    .map((line) => `${line}\n`)
    .join("");

/** The record as a manifest. */
export function manifestOf({ kubernetesVersion, namespace, apiVersions, kinds, read, forbidden }: ReadRecord): Fields {
  const kindsThat = (areNamespaced: boolean) => [...kinds.keys()].filter((type) => kinds.get(type) === areNamespaced);
  return {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "kubewright-snapshot", labels: { [LABEL]: FORMAT } },
    data: {
      kubernetesVersion,
      namespace,
      read: textOf(read.lines),
      forbidden: textOf(forbidden.lines),
      apiVersions: textOf(apiVersions),
      namespacedKinds: textOf(kindsThat(true)),
      clusterKinds: textOf(kindsThat(false)),
    },
  };
}

/** Whether an object is such a manifest, and so nothing that the cluster holds. */
export function isRecord(object: unknown): boolean {
  const cursor = new Cursor(object);
  return cursor.at("kind").value === "ConfigMap" && cursor.at("metadata", "labels", LABEL).text !== undefined;
}

/** What the snapshots among `objects` say between them; undefined if there is none. Throws if one cannot be read. */
export function recordAmong(objects: readonly unknown[]): ReadRecord | undefined {
  const manifests = objects.filter(isRecord).map((object) => new Cursor(object));
  const [first] = manifests;
  if (!first) return undefined;
  for (const manifest of manifests) {
    if (manifest.at("metadata", "labels", LABEL).text !== FORMAT || !manifest.at("data", "namespacedKinds").text) {
      throw new RangeError("the snapshot is damaged, or comes from a later Kubewright; take it again with this one");
    }
  }
  const lines = (key: string) => manifests.flatMap((one) => one.at("data", key).text?.match(/[^\r\n]+/g) ?? []);
  const kinds = (key: string, areNamespaced: boolean) => lines(key).map((type) => [type, areNamespaced] as const);
  return {
    kubernetesVersion: first.at("data", "kubernetesVersion").text,
    namespace: first.at("data", "namespace").text,
    apiVersions: new Set(lines("apiVersions")),
    kinds: new Map([...kinds("namespacedKinds", true), ...kinds("clusterKinds", false)]),
    read: new Coverage(lines("read")),
    forbidden: new Coverage(lines("forbidden")),
  };
}
