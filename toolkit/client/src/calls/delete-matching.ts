import type { Collection } from "../address.js";
import { isStale } from "../errors.js";
import type { Session } from "../http/session.js";
import type { DeleteMatchingOptions } from "../options.js";
import type { PartialObject } from "../resource.js";
import { selectorQuery } from "../selectors.js";
import { deleteObject } from "./delete.js";
import { list } from "./list.js";

/** Lists and deletes one by one, as kubectl does: not every kind has `deletecollection`, and few accounts may use it. */
export async function deleteMatching(
  session: Session,
  collection: Collection,
  options: DeleteMatchingOptions,
): Promise<PartialObject[]> {
  // An empty selector, such as an unset variable gives, matches everything.
  if (!options.all && !Object.values(selectorQuery(options)).some((text) => text?.trim())) {
    throw new TypeError(`Give a selector, or all: true to delete every ${collection.resource.kind}.`);
  }
  const matching: PartialObject[] = [];
  for await (const object of list(session, collection, { ...options, metadataOnly: true })) matching.push(object);

  const deleted: PartialObject[] = [];
  for (const object of matching) {
    const { name, namespace, uid } = object.metadata;
    try {
      const address = { resource: collection.resource, namespace, name };
      if (await deleteObject(session, address, { ...options, preconditions: { uid } })) deleted.push(object);
    } catch (error) {
      // Another object has taken the name.
      if (!isStale(error)) throw error;
    }
  }
  return deleted;
}
