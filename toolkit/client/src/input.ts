import { type KubernetesObject, originOf } from "@kubewright/core-utils";
import type { ManifestEntry } from "@kubewright/manifests";
import { InvalidError } from "./errors.js";
import type { StoredObject } from "./resource.js";

/** An object as `@kubewright/manifests` reads it, or the entry that holds it. */
export type ParsedObject = Record<string, unknown> | ManifestEntry;

/** An object with types or without. */
export type Input = KubernetesObject | ParsedObject;

/** Nothing about the result has been checked yet. A document that could not be read is refused, with its place. */
export function objectOf(input: Input): KubernetesObject {
  if (!isEntry(input)) return input as KubernetesObject;
  if (!input.error) return input.object as unknown as KubernetesObject;
  const message = `The manifest cannot be read at line ${input.error.line}: ${input.error.message}`;
  throw new InvalidError(message, [{ severity: "error", field: "", reason: "FieldValueInvalid", message, path: [] }]);
}

/** An object that was read back, as its `uid` shows, has `managedFields`, which the server refuses in an apply. */
export function toApply(input: Input): KubernetesObject {
  const object = objectOf(input);
  if (!object?.metadata?.uid || !("managedFields" in object.metadata) || originOf(object)?.patch) return object;
  const { managedFields: _, ...metadata } = object.metadata as StoredObject["metadata"];
  return { ...object, metadata };
}

function isEntry(input: Input): input is ManifestEntry {
  const fields = Object(input);
  return "document" in fields && !("kind" in fields) && ("object" in fields || "error" in fields);
}
