import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { MergeError } from "../errors.js";
import { member, setMember } from "../json.js";

/**
 * Applies a JSON merge patch (RFC 7386): objects merge, a null removes its field, and a list is replaced whole.
 * As on the server, and unlike in the RFC, the objects in that list lose their null fields too.
 */
export function mergePatch<T extends object>(object: T, patch: unknown): T {
  if (!isObject(patch)) throw new MergeError("malformed", "the patch must be an object");
  return merge(object, patch) as T;
}

function merge(value: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) return patch.map((item) => merge(undefined, item));
  if (!isObject(patch)) return patch;
  const merged: Fields = isObject(value) ? { ...value } : {};
  for (const [key, part] of Object.entries(patch)) {
    if (part === null) delete merged[key];
    else if (part !== undefined) setMember(merged, key, merge(member(value, key), part));
  }
  return merged;
}
