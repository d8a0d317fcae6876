/** Lists, in the server's order. All pages of one list show the store as it was at the first. */
import type { ApiObject } from "../object.js";
import { inVersion } from "../resources/conversion.js";
import type { Resource } from "../resources/resource.js";
import type { Server } from "../server.js";
import { StatusError } from "../status.js";
import type { Selection } from "./selection.js";
import type { Entry, Store } from "./store.js";

export interface ListRequest {
  readonly resource: Resource;
  readonly namespace: string;
  readonly selection?: Selection | undefined;
  readonly limit?: number | undefined;
  readonly continue?: string | undefined;
  readonly revision?: number | undefined;
}

export interface Page {
  readonly metadata: { resourceVersion: string; continue?: string; remainingItemCount?: number | undefined };
  readonly items: ApiObject[];
}

type Sorted = readonly (readonly [place: string, entry: Entry])[];

const placeOf = ({ namespace, name }: Entry): string => `${namespace}/${name}`;

/** Each further page would otherwise sort the whole resource again. */
const lastSnapshots = new WeakMap<Store, { readonly id: string; readonly entries: Sorted }>();

export function expired(revision: number): StatusError {
  return new StatusError(410, `resourceVersion ${revision} is too old: list again`);
}

function snapshot(store: Store, key: string, namespace: string, revision: number): Sorted {
  const later = store.changesAfter(revision);
  if (!later) throw expired(revision);
  const id = `${key} ${namespace} ${revision}`;
  const last = lastSnapshots.get(store);
  if (last?.id === id) return last.entries;

  const byPlace = new Map(store.all(key, namespace).map((entry) => [placeOf(entry), entry]));
  for (const { entry, previous } of later.reverse()) {
    if (entry.resource.key !== key || (namespace && entry.namespace !== namespace)) continue;
    if (previous) byPlace.set(placeOf(entry), previous);
    else byPlace.delete(placeOf(entry));
  }
  const entries = [...byPlace].sort(([a], [b]) => (a < b ? -1 : 1));
  lastSnapshots.set(store, { id, entries });
  return entries;
}

function readToken(store: Store, token: string): [revision: number, after: string] {
  const [, revision, after = ""] = /^(\d+) (.+)$/s.exec(Buffer.from(token, "base64url").toString()) ?? [];
  if (!(Number(revision) <= store.revision)) throw new StatusError(400, "continue is no token from this server");
  return [Number(revision), after];
}

export function listPage(server: Server, request: ListRequest): Page {
  const { store } = server;
  const { resource, namespace, selection, limit } = request;
  const [revision, after] = request.continue
    ? readToken(store, request.continue)
    : [request.revision ?? store.revision, ""];
  const entries = snapshot(store, resource.key, namespace, revision);
  const resourceVersion = String(revision);
  const items: ApiObject[] = [];
  for (let index = entries.findLastIndex(([place]) => place <= after) + 1; index < entries.length; index++) {
    const [place, entry] = entries[index] as Sorted[number];
    const object = inVersion(server, entry, resource);
    if (selection && !selection(object)) continue;
    const remaining = entries.length - index - 1;
    if (items.push(object) !== limit || remaining === 0) continue;
    const token = Buffer.from(`${revision} ${place}`).toString("base64url");
    const remainingItemCount = selection ? undefined : remaining;
    return { metadata: { resourceVersion, continue: token, remainingItemCount }, items };
  }
  return { metadata: { resourceVersion }, items };
}
