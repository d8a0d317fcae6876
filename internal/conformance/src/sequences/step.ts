import type { Json } from "../json.js";

/** One request of a sequence. What a server picks at random is in it as a stand-in, so that any server can get it. */
export interface Step {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** The collection, the sequence's object, or a subresource of that, such as `status`. */
  readonly target: "collection" | "object" | "status" | "scale" | "eviction";
  readonly query: Readonly<Record<string, string>>;
  readonly contentType?: string;
  readonly body?: Json;
}

export function describeStep({ method, target, query, contentType, body }: Step): string {
  const parts = [method, target, String(new URLSearchParams(query)), contentType?.slice("application/".length)];
  return [...parts, body === undefined ? "" : JSON.stringify(body)].filter(Boolean).join(" ");
}
