import type { Resource, StoredObject } from "@kubewright/client";
import { groupOf, type KubernetesObject, originOf } from "@kubewright/core-utils";
import type { ObjectMeta, OwnerReference } from "@kubewright/meta-v1";

/** The reference to the one owner that manages an object. */
export function controllerOf({ metadata }: { readonly metadata?: ObjectMeta }): OwnerReference | undefined {
  return metadata?.ownerReferences?.find(({ controller }) => controller);
}

/** A copy of `child` that `owner` controls. `kinds` tell whether a plain object is of a kind that has namespaces. */
export function own<T extends KubernetesObject>(owner: StoredObject, child: T, kinds: readonly Resource[]): T {
  const { name, namespace, uid } = owner.metadata;
  const metadata: ObjectMeta = { ...child.metadata };
  const kind =
    originOf(child)?.kind ??
    kinds.find((one) => one.kind === child.kind && groupOf(one.apiVersion) === groupOf(child.apiVersion));
  const refuse = (why: string) =>
    new TypeError(
      `${owner.kind} "${name}" cannot own ${child.kind} "${metadata.name ?? metadata.generateName}": ${why}.`,
    );

  // The cluster would not find the owner there, and would delete the child at once or never.
  if (namespace && (kind?.namespaced === false || (metadata.namespace || namespace) !== namespace))
    throw refuse(`an object in the namespace "${namespace}" can own only objects in it`);
  const rival = controllerOf(child);
  if (rival && rival.uid !== uid) throw refuse(`${rival.kind} "${rival.name}" already controls it`);

  if (namespace) metadata.namespace = namespace;
  metadata.ownerReferences = [
    ...(metadata.ownerReferences ?? []).filter((other) => other.uid !== uid),
    { apiVersion: owner.apiVersion, kind: owner.kind, name, uid, controller: true, blockOwnerDeletion: true },
  ];
  const copy = { ...child, metadata };
  // The mark by which the client knows the child's kind, and whether it is a patch.
  for (const mark of Object.getOwnPropertySymbols(child))
    Object.defineProperty(copy, mark, { value: Reflect.get(child, mark) });
  return copy;
}
