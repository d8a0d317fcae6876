import type { ApiObject } from "../object.js";
import type { Server } from "../server.js";
import type { Change, Entry, Store } from "../store/store.js";
import { type DeleteOptions, remove } from "../writes/delete.js";
import { replaceWith } from "../writes/replace.js";
import { internalWrite } from "../writes/write.js";

export interface Controller {
  /** As kube-controller-manager's flags spell it. One that runs inside the API server has none, and is always on. */
  readonly name?: string;
  /** Whether a change is worth a look. It is asked of every change, so it must be quick. */
  cares(change: Change, store: Store): boolean;
  /** The store may have moved on since the change. */
  react(server: Server, change: Change): Promise<void>;
}

/** What is now stored in the entry's place. */
export function current({ store }: Server, { resource, namespace, name }: Entry): Entry | undefined {
  return store.get(resource.key, namespace, name);
}

export async function edit(
  server: Server,
  entry: Entry,
  change: (live: ApiObject) => object,
  { subresource, fieldManager }: { subresource?: string; fieldManager?: string } = {},
): Promise<void> {
  const live = current(server, entry);
  if (!live) return;
  await replaceWith(
    server,
    { ...internalWrite(live.resource, live.namespace, live.name, fieldManager), subresource },
    change,
  );
}

export async function discard(server: Server, entry: Entry, options: DeleteOptions): Promise<void> {
  const live = current(server, entry);
  if (live) await remove(server, internalWrite(live.resource, live.namespace, live.name), options);
}
