/** Deletes what has lost all its owners, and carries out foreground and orphaning deletes. */
import type { OwnerReference } from "@kubewright/meta-v1";
import { isTerminating, withMetadata, withoutFinalizer } from "../object.js";
import type { Server } from "../server.js";
import { indexBy } from "../store/indexes.js";
import type { Entry } from "../store/store.js";
import { FOREGROUND, ORPHAN } from "../writes/delete.js";
import { type Controller, current, discard, edit } from "./controller.js";

const ownersOf = (entry: Entry | undefined): readonly OwnerReference[] => entry?.object.metadata.ownerReferences ?? [];
const uidOf = ({ object }: Entry): string => object.metadata.uid ?? "";
const dependentsOf = indexBy((entry) => ownersOf(entry).map(({ uid }) => uid));

function awaits({ object }: Entry, finalizer: string): boolean {
  return isTerminating(object) && (object.metadata.finalizers?.includes(finalizer) ?? false);
}

export const garbageCollector: Controller = {
  name: "garbage-collector-controller",
  cares: ({ type, entry, previous }) =>
    type === "DELETED" || isTerminating(entry.object) || ownersOf(entry).length + ownersOf(previous).length > 0,
  async react(server, { entry, previous }) {
    const live = current(server, entry);
    if (live && awaits(live, ORPHAN)) {
      for (const dependent of dependentsOf(server.store, uidOf(live))) await disown(server, dependent, [uidOf(live)]);
      await edit(server, live, (object) => withoutFinalizer(object, ORPHAN));
    } else if (!live || awaits(live, FOREGROUND)) {
      for (const dependent of dependentsOf(server.store, uidOf(entry))) await collect(server, dependent);
      if (live) await finishForeground(server, live);
    } else await collect(server, live);

    for (const reference of ownersOf(previous)) {
      const owner = await findOwner(server, entry, reference);
      if (typeof owner === "object" && awaits(owner, FOREGROUND)) await finishForeground(server, owner);
    }
  },
};

/** An owner that the sandbox never held is not taken to be gone: its objects may be a part of a cluster's. */
async function findOwner(
  server: Server,
  dependent: Entry,
  reference: OwnerReference,
): Promise<Entry | "gone" | "unknown"> {
  if (server.store.deletedUids.has(reference.uid)) return "gone";
  const resource = await server.resources.ofKind(reference.apiVersion, reference.kind);
  if (!resource || (resource.kind.namespaced && !dependent.namespace)) return "unknown";
  const owner = server.store.get(resource.key, resource.kind.namespaced ? dependent.namespace : "", reference.name);
  return owner && uidOf(owner) === reference.uid ? owner : "unknown";
}

async function collect(server: Server, entry: Entry): Promise<void> {
  const references = ownersOf(entry);
  if (references.length === 0 || isTerminating(entry.object)) return;
  const owners = await Promise.all(references.map((reference) => findOwner(server, entry, reference)));
  const isWaiting = (owner: Entry | string | undefined) => typeof owner === "object" && awaits(owner, FOREGROUND);
  const lost = references.filter((_, index) => owners[index] === "gone" || isWaiting(owners[index]));
  if (lost.length === 0) return;
  if (lost.length < references.length)
    return disown(
      server,
      entry,
      lost.map(({ uid }) => uid),
    );

  const hasOwnPolicy = entry.object.metadata.finalizers?.some((name) => name === ORPHAN || name === FOREGROUND);
  const isInForeground = owners.some(isWaiting) && dependentsOf(server.store, uidOf(entry)).length > 0;
  await discard(server, entry, {
    propagationPolicy: isInForeground ? "Foreground" : hasOwnPolicy ? undefined : "Background",
  });
}

function disown(server: Server, entry: Entry, uids: readonly string[]): Promise<void> {
  return edit(server, entry, (object) =>
    withMetadata(object, {
      ownerReferences: object.metadata.ownerReferences?.filter(({ uid }) => !uids.includes(uid)),
    }),
  );
}

async function finishForeground(server: Server, owner: Entry): Promise<void> {
  const blocks = (dependent: Entry) =>
    ownersOf(dependent).some((one) => one.uid === uidOf(owner) && one.blockOwnerDeletion);
  if (dependentsOf(server.store, uidOf(owner)).some(blocks)) return;
  await edit(server, owner, (object) => withoutFinalizer(object, FOREGROUND));
}
