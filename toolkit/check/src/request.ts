/** Why a request fails, whatever the object's fields hold. */
import { byteLength, limits } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { errorAt, warningAt } from "./issues.js";
import type { CheckIssue } from "./types.js";
import type { Write } from "./write.js";

const REQUEST_LIMIT_BYTES = 3 * 1024 * 1024;
const ANNOTATIONS_LIMIT_BYTES = 256 * 1024;
const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** No character takes more bytes than this in JSON. */
const LONGEST_ESCAPE = 6;
const LONGEST_NUMBER = 26;

export function requestIssues(write: Write): CheckIssue[] {
  const { kind, operation, partial, subresource } = write;
  const verb = { create: "create", deploy: partial ? "patch" : "create", update: "update", apply: "patch" }[operation];
  if (subresource || kind.verbs.includes(verb)) return sizeIssues(write);
  const done = { create: "created from a manifest", update: "updated", patch: "applied" }[verb];
  return [errorAt("kind/not-writable", ["kind"], "FieldValueNotSupported", `a ${kind.kind} cannot be ${done}`)];
}

function sizeIssues({ object, operation, partial }: Write): CheckIssue[] {
  // An object's annotations count twice against their limit: as themselves, and in the copy.
  if (sizeBound(object, 0) * 2 < ANNOTATIONS_LIMIT_BYTES) return [];
  if (byteLength(toJson(object)) > REQUEST_LIMIT_BYTES) {
    const message = "the object is larger than the 3 MiB of JSON that the server takes";
    return [errorAt("object/too-large", [], "FieldValueTooLong", message)];
  }
  const mayBeAppliedByClient = !partial && (operation === "create" || operation === "deploy");
  if (!mayBeAppliedByClient || annotationBytesOnceApplied(object) <= ANNOTATIONS_LIMIT_BYTES) return [];
  const message =
    "the object is too big for client-side apply, which keeps a copy in an annotation of at most 256 KiB; use server-side apply";
  return [warningAt("apply/too-big-for-client-side", [], "FieldValueTooLong", message)];
}

/** No less than the size of a value as JSON, and much quicker to find. */
function sizeBound(value: unknown, depth: number): number {
  if (typeof value === "string") return value.length * LONGEST_ESCAPE + 3;
  if (typeof value !== "object" || value === null || depth > limits.nesting) return LONGEST_NUMBER;
  let size = 3;
  if (Array.isArray(value)) for (const item of value) size += sizeBound(item, depth + 1);
  else for (const key in value) size += key.length * LONGEST_ESCAPE + 3 + sizeBound((value as Fields)[key], depth + 1);
  return size;
}

/** Close enough to measure: a large integer is rounded, and an unknown value left out. */
function toJson(value: unknown): string {
  return JSON.stringify(value, (_, member) => (typeof member === "bigint" ? Number(member) : member));
}

function annotationBytesOnceApplied(object: Fields): number {
  const given = valueAt(object, ["metadata", "annotations"]);
  const { [LAST_APPLIED]: _, ...annotations } = isObject(given) ? given : ({} as Fields);
  const copy = toJson({ ...object, metadata: { ...(object.metadata as Fields), annotations } });
  // kubectl writes these as escapes.
  const escaped = copy.replace(/[<>&\u2028\u2029]/g, "\\u0000");
  const texts = [LAST_APPLIED, `${escaped}\n`, ...Object.entries(annotations).flat()];
  return texts.reduce((sum: number, text) => sum + (typeof text === "string" ? byteLength(text) : 0), 0);
}
