import type { LiveOf, Resource, StoredObject } from "@kubewright/client";
import { groupOf } from "@kubewright/core-utils";
import type { Selection } from "./cache/cache.js";
import type { ObjectKey, Store } from "./cache/store.js";
import { controllerOf } from "./helpers/owners.js";
import type { ControllerOptions } from "./options.js";

type Owned = NonNullable<ControllerOptions["owns"]>[number];

/** A kind that the reconciles of `T` depend on. */
export interface Related<T> extends Selection {
  readonly kind: Resource;
  keysOf(object: StoredObject, reconciled: Store<T>): Iterable<ObjectKey>;
}

/**
 * For `watches`. When an object of `kind` changes, `keysOf` names the objects to reconcile. It is asked of both the old
 * and the new state, and is given the store of the controller's own kind.
 *
 * @example
 * related(ConfigMap, ({ metadata }, sites) => sites.byIndex("content", metadata.name).map((site) => site.metadata));
 */
export function related<K extends Resource, T = StoredObject>(
  kind: K,
  keysOf: (object: LiveOf<K>, reconciled: Store<T>) => Iterable<ObjectKey>,
  selection: Selection = {},
): Related<T> {
  return { ...selection, kind, keysOf: keysOf as Related<T>["keysOf"] };
}

function isSelected(owned: Owned): owned is Exclude<Owned, Resource> {
  return typeof owned?.kind === "object";
}

/** The kinds under `owns`, each mapped to its owner. */
export function ownedBy(owner: Resource, owns: readonly Owned[] = []): Related<StoredObject>[] {
  const keysOf = (child: StoredObject): ObjectKey[] => {
    const reference = controllerOf(child);
    const isOurs = reference?.kind === owner.kind && groupOf(reference.apiVersion) === groupOf(owner.apiVersion);
    return isOurs ? [{ name: reference.name, namespace: child.metadata.namespace }] : [];
  };
  return owns.map((owned) => ({ ...(isSelected(owned) ? owned : { kind: owned }), keysOf }));
}
