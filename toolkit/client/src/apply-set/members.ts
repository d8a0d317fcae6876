import type { Address, Collection } from "../address.js";
import { mapLimited } from "../batch/limit.js";
import type { BatchOptions } from "../batch/options.js";
import { type Context, groupKindOf } from "../batch/target.js";
import { snapshot } from "../calls/list.js";
import { owns } from "../ownership/field-paths.js";
import { entriesOf, fieldsOf } from "../ownership/managers.js";
import type { StoredObject } from "../resource.js";
import { PART_OF, type Scope } from "./parent.js";

export interface Member extends Address {
  readonly live: StoredObject;
}

/** The collections that a scope stands for. A kind that is no longer served has no objects. */
export async function collectionsIn(
  { discovery }: Context,
  { kinds, namespaces }: Scope,
  options: BatchOptions,
): Promise<Collection[]> {
  if (kinds.length === 0) return [];
  const groups = new Set(kinds.map((kind) => kind.split(".").slice(1).join(".")));
  return (await discovery.resourcesOf(groups, options))
    .filter((resource) =>
      [resource.kind, resource.plural].some((kind) => kinds.includes(groupKindOf({ ...resource, kind }))),
    )
    .flatMap(({ apiVersion, kind, plural, namespaced }) =>
      (namespaced ? [...new Set(namespaces)] : [undefined]).map((namespace) => ({
        resource: { apiVersion, kind, plural, namespaced },
        namespace,
      })),
    );
}

export async function membersIn(
  { session }: Context,
  collections: readonly Collection[],
  id: string,
  options: BatchOptions & { readonly fieldManager: string },
): Promise<Member[]> {
  const labelSelector = { matchLabels: { [PART_OF]: id } };
  const lists = await mapLimited(collections, options, async (collection) => {
    const { items } = await snapshot(session, collection, { ...options, labelSelector });
    return items
      .filter((live) => isMember(live, id, options.fieldManager))
      .map((live) => ({ ...collection, name: live.metadata.name, live }));
  });
  // One object may be served in two groups, as Events are.
  return [...new Map(lists.flat().map((member) => [member.live.metadata.uid, member])).values()];
}

/** Controllers copy labels to what they make, such as a Service's to its Endpoints. That makes no member. */
export function isMember(object: StoredObject, id: string, fieldManager: string): boolean {
  const { labels, ownerReferences = [] } = object.metadata;
  if (labels?.[PART_OF] !== id) return false;
  const labellers = entriesOf(object)
    .filter((entry) => owns(fieldsOf(entry), ["f:metadata", "f:labels", `f:${PART_OF}`]))
    .map(({ manager = "" }) => manager);
  if (labellers.some((manager) => manager === fieldManager || manager.startsWith("kubectl"))) return true;
  return ownerReferences.length === 0 && groupKindOf(object) !== "Endpoints";
}
