import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";

/** A string in an object's metadata, if it is there and not empty. */
export function metadataText(object: unknown, key: string): string | undefined {
  const value = valueAt(object, ["metadata", key]);
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Whether an object was read from a server, and is no manifest. */
export function isLive(object: unknown): boolean {
  return metadataText(object, "uid") !== undefined;
}

export function withMetadata(object: unknown, changes: Fields): unknown {
  return isObject(object) && isObject(object.metadata)
    ? { ...object, metadata: { ...object.metadata, ...changes } }
    : object;
}
