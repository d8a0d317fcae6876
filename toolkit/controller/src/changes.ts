import { isDeepStrictEqual } from "node:util";
import type { StoredObject } from "@kubewright/client";

function besideStatus({ status: _status, metadata, ...content }: StoredObject): object {
  const { resourceVersion: _version, managedFields: _fields, generation: _generation, ...rest } = metadata;
  return { ...content, metadata: rest };
}

/** Whether more than the status has changed. The content is compared, since many kinds have no generation. */
export function differsBesideStatus(before: StoredObject, after: StoredObject): boolean {
  // Without a status subresource, a status write takes one generation. More mean a change that was undone unseen.
  const generations = (after.metadata.generation ?? 0) - (before.metadata.generation ?? 0);
  return generations > 1 || !isDeepStrictEqual(besideStatus(before), besideStatus(after));
}
