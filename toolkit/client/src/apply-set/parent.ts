/** The object that records an apply set, in the format that kubectl reads and writes. */
import { createHash } from "node:crypto";
import { type Address, describe } from "../address.js";
import { groupKindOf } from "../batch/target.js";
import { ClusterError } from "../errors.js";
import type { StoredObject } from "../resource.js";

export const PART_OF = "applyset.kubernetes.io/part-of";
const ID = "applyset.kubernetes.io/id";
const TOOLING = "applyset.kubernetes.io/tooling";
const KINDS = "applyset.kubernetes.io/contains-group-kinds";
const NAMESPACES = "applyset.kubernetes.io/additional-namespaces";

/** What the first kubectl with apply sets wrote in place of the kinds. */
const RESOURCES = "applyset.kubernetes.io/contains-group-resources";

/** kubectl refuses a set whose tooling has another name, so ours is in the version. */
const OUR_TOOLING = "kubectl/v1.27.0+kubewright";

/** kubectl's own, so that neither tool conflicts with the other. */
export const PARENT_MANAGER = "kubectl-applyset";

/** Where a set's members may be. */
export interface Scope {
  /** Each is `Kind.group`, or `plural.group` in an old set. */
  readonly kinds: readonly string[];
  readonly namespaces: readonly string[];
}

export function parentAddress(reference: string, namespace: string): Address {
  const { type = "secret", name } =
    /^(?:(?<type>secret|configmap|cm)s?\/)?(?<name>[^/]+)$/i.exec(reference ?? "")?.groups ?? {};
  if (!name)
    throw new ClusterError(`An apply set is NAME, secrets/NAME or configmaps/NAME, not ${JSON.stringify(reference)}.`);
  const [kind, plural] = type.toLowerCase() === "secret" ? ["Secret", "secrets"] : ["ConfigMap", "configmaps"];
  return { resource: { apiVersion: "v1", kind, plural, namespaced: true }, namespace, name };
}

export function idOf({ name, namespace, resource }: Address): string {
  // The last part is the group, which is empty.
  return `applyset-${createHash("sha256").update(`${name}.${namespace}.${resource.kind}.`).digest("base64url")}-v1`;
}

/** What a parent has on record. It throws for an object that is something else, or another tool's. */
export function recordedScope(address: Address, parent: StoredObject | undefined): Scope {
  if (!parent) return { kinds: [], namespaces: [] };
  const { labels = {}, annotations = {} } = parent.metadata;
  const unusable = (why: string) => new ClusterError(`${describe(address)} cannot be the apply set: ${why}.`);
  if (labels[ID] === undefined) throw unusable("it exists, and is not the parent of one");
  if (labels[ID] !== idOf(address)) throw unusable(`its label ${ID} is that of another set`);
  const tooling = annotations[TOOLING] ?? "";
  if (!/^kubectl(?:\/[^/]*)?$/.test(tooling)) throw unusable(`it belongs to the tool ${JSON.stringify(tooling)}`);
  const kinds = annotations[KINDS] ?? annotations[RESOURCES];
  if (kinds === undefined) throw unusable(`it has no annotation ${KINDS}`);
  const items = (list = "") => list.split(",").filter(Boolean);
  return { kinds: items(kinds), namespaces: [address.namespace ?? "", ...items(annotations[NAMESPACES])] };
}

/** The manifest of a parent whose members are of these kinds, in these namespaces. */
export function parentManifest(
  address: Address,
  live: StoredObject | undefined,
  places: readonly Omit<Address, "name">[],
): object {
  const listed = (items: (string | undefined)[]) => [...new Set(items)].filter(Boolean).sort().join(",");
  return {
    apiVersion: address.resource.apiVersion,
    kind: address.resource.kind,
    metadata: {
      name: address.name,
      // Another run may have recorded kinds since we read it.
      resourceVersion: live?.metadata.resourceVersion,
      labels: { [ID]: idOf(address) },
      annotations: {
        [TOOLING]: live?.metadata.annotations?.[TOOLING] ?? OUR_TOOLING,
        [KINDS]: listed(places.map(({ resource }) => groupKindOf(resource))),
        [NAMESPACES]: listed(
          places.map(({ namespace }) => namespace).filter((namespace) => namespace !== address.namespace),
        ),
      },
    },
  };
}
