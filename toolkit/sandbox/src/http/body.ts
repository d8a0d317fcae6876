import { byteLength, formatPath } from "@kubewright/core-utils";
import { type ManifestEntry, parseManifests, readDocument } from "@kubewright/manifests";
import { StatusError } from "../status.js";
import type { ApiRequest } from "./messages.js";

export const MOST_BODY_BYTES: number = 3 * 1024 * 1024;

export function tooLarge(): StatusError {
  return new StatusError(413, "the body is larger than the 3 MiB that the server takes");
}

export function mediaTypeOf({ headers }: ApiRequest): string {
  return (headers["content-type"] ?? "").replace(/\s*;.*/s, "").toLowerCase();
}

export function unsupportedMedia(accepted: readonly string[]): StatusError {
  return new StatusError(415, `the body's type must be ${accepted.join(" or ")}; the sandbox does not model protobuf`);
}

export interface Body {
  readonly value: unknown;
  /** A note for each key that an object has twice. */
  readonly duplicates: readonly string[];
}

function parseJson(text: string): ManifestEntry | undefined {
  // As a member of an object, any value can be read, and none is taken for a list of manifests.
  const [entry] = readDocument({ format: "json", text: `{"body":${text}\n}`, line: 1, column: 1 });
  return entry && !entry.error && Object.keys(entry.object).length > 1 ? undefined : entry;
}

const LONGEST_YAML_KEY = 1024;

function hasLongKey(json: string): boolean {
  return (
    json.startsWith("{") &&
    (json.match(/"[^"\\]*(?:\\.[^"\\]*)*"?:?/g) ?? []).some(
      (text) => text.endsWith(":") && text.length > LONGEST_YAML_KEY + 1,
    )
  );
}

/** Integers stay exact. YAML is read as kubectl reads it. */
export function parseBody(text: string, format: "json" | "yaml"): Body {
  if (text.length * 3 > MOST_BODY_BYTES && byteLength(text) > MOST_BODY_BYTES) throw tooLarge();
  if (format === "yaml" && text.length > LONGEST_YAML_KEY && hasLongKey(text)) {
    throw new StatusError(400, `the body is read as YAML, in which a key has at most ${LONGEST_YAML_KEY} characters`);
  }
  const asJson = format === "json" || /^\s*\{/.test(text) ? parseJson(text) : undefined;
  const isJson = format === "json" || (asJson !== undefined && !asJson.error);
  const entry = isJson ? asJson : parseManifests(text)[0];
  if (!entry || entry.error) {
    throw new StatusError(
      400,
      `the body is no ${format.toUpperCase()} value${entry ? `: ${entry.error.message}` : ""}`,
    );
  }
  const repeats = entry.warnings.filter(({ code }) => code === "duplicate-key");
  const duplicates = repeats.map(({ path }) => `${formatPath(path.slice(isJson ? 1 : 0))}: is given twice`);
  return { value: isJson ? entry.object.body : entry.object, duplicates };
}

/** The body of any write but a patch. */
export function objectBody(request: ApiRequest): Body {
  const type = mediaTypeOf(request) || "application/json";
  if (type === "application/json" || type === "application/yaml") {
    return parseBody(request.body, type === "application/json" ? "json" : "yaml");
  }
  throw unsupportedMedia(["application/json", "application/yaml"]);
}
