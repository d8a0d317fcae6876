import type { ApiObject } from "../object.js";
import { inVersion } from "../resources/conversion.js";
import type { Resource } from "../resources/resource.js";
import type { Server } from "../server.js";
import { notFound } from "../status.js";
import type { Entry } from "../store/store.js";
import type { Write } from "./write.js";

export type Address = Pick<Write, "resource" | "namespace" | "name">;

export function entryAt({ store }: Server, { resource, namespace, name }: Address): Entry | undefined {
  return store.get(resource.key, namespace, name);
}

/** The stored object, in the version that is asked for. */
export function read(server: Server, address: Address): ApiObject {
  const entry = entryAt(server, address);
  if (!entry) throw notFound(address.resource, address.name);
  return inVersion(server, entry, address.resource);
}

/** The object in the version that stores it. */
export function forStorage(server: Server, resource: Resource, object: ApiObject): Pick<Entry, "resource" | "object"> {
  const storage = resource.storage?.() ?? resource;
  return { resource: storage, object: inVersion(server, { resource, object }, storage) };
}

/** Stores the object unless the write is a dry run, and gives the answer. */
export function commit(server: Server, { resource, dryRun, replicas }: Write, object: ApiObject): ApiObject {
  const stored = forStorage(server, resource, object);
  return inVersion(server, dryRun ? stored : server.store.put(stored.resource, stored.object, replicas), resource);
}
