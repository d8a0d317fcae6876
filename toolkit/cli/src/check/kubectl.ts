/** What kubectl does to an object, and refuses, before the server's validation sees it. */
import { type AnyKind, type Issue, nearest, quote } from "@kubewright/core-utils";
import { type Manifest, toJson } from "@kubewright/manifests";
import { metadataText, type UncheckedObject } from "./metadata.js";
import { errorAt } from "./result.js";

const REQUEST_LIMIT_BYTES = 3 * 1024 * 1024;
/** No character takes more bytes than this in JSON. */
const LONGEST_ESCAPE = 6;
const LONGEST_NUMBER = 26;

/** Without an `apiVersion` and a `kind`, kubectl does not know where to send an object. */
export function typeIssues(object: UncheckedObject): Issue[] {
  return (["apiVersion", "kind"] as const).flatMap((key): Issue | [] => {
    const value = object[key] ?? "";
    if (typeof value !== "string") return errorAt(key, "FieldValueTypeInvalid", "must be a string");
    if (value !== "") return [];
    const misspelt = Object.keys(object).find((other) => other !== key && nearest(other, [key]));
    if (misspelt === undefined) return errorAt(key, "FieldValueRequired", "is required: it says what this object is");
    const message = `is required; did you mean it where you wrote ${quote(misspelt)}?`;
    return { ...errorAt(key, "FieldValueRequired", message), path: [misspelt] };
  });
}

/** An `apiVersion` that kubectl cannot split into a group and a version. */
export function apiVersionIssues(apiVersion: string): Issue[] {
  if (/^(?:[^/]*\/)?[^/]+$/.test(apiVersion)) return [];
  return [
    errorAt("apiVersion", "FieldValueInvalid", "must be group/version, such as apps/v1, or v1 for the core group"),
  ];
}

/** Short text without an anchor cannot grow that much. An object from a module has no text to go by. */
function isSurelySmall(text: string): boolean {
  return text !== "" && text.length * LONGEST_NUMBER < REQUEST_LIMIT_BYTES && !text.includes("&");
}

/** No less than the size of a value as JSON, and much quicker to find. */
function sizeBound(value: unknown): number {
  if (typeof value === "string") return value.length * LONGEST_ESCAPE + 3;
  if (typeof value !== "object" || value === null) return LONGEST_NUMBER;
  let size = 3;
  if (Array.isArray(value)) for (const item of value) size += sizeBound(item);
  else for (const key in value) size += sizeBound(key) + sizeBound((value as UncheckedObject)[key]);
  return size;
}

/** Why the request to create this object would fail whatever its fields hold. */
export function requestIssues(kind: AnyKind, { object, document }: Manifest): Issue[] {
  if (!kind.verbs.includes("create")) {
    return [errorAt("kind", "FieldValueNotSupported", `a ${kind.kind} cannot be created from a manifest`)];
  }
  if (
    !isSurelySmall(document.text) &&
    sizeBound(object) > REQUEST_LIMIT_BYTES &&
    Buffer.byteLength(toJson(object, { indent: 0 })) > REQUEST_LIMIT_BYTES
  ) {
    return [errorAt("", "FieldValueTooLong", "the object is larger than the 3 MiB of JSON that the server takes")];
  }
  return [];
}

/** kubectl drops the `resourceVersion` of an object that it creates, so one saved from a cluster is not refused for it. */
export function asCreated(object: UncheckedObject): UncheckedObject {
  if (metadataText(object, "resourceVersion") === undefined) return object;
  const { resourceVersion: _, ...metadata } = object.metadata as UncheckedObject;
  return { ...object, metadata };
}
