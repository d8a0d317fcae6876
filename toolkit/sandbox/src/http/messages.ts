/** Requests and replies, whether they come through `fetch` or a socket. */
import { toJson } from "@kubewright/manifests";
import type { StatusError } from "../status.js";

export interface ApiRequest {
  readonly method: string;
  /** The path with its query. */
  readonly target: string;
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body: string;
  /** Ends a watch. */
  readonly signal?: AbortSignal | null | undefined;
}

export interface Reply {
  readonly status: number;
  readonly headers: [name: string, value: string][];
  readonly body: string | ReadableStream<Uint8Array>;
}

export function encodeJson(value: object): string {
  try {
    return JSON.stringify(value);
  } catch {
    // It holds a bigint.
    return toJson(value, { indent: 0 }).trimEnd();
  }
}

export function jsonReply(status: number, body: object | ReadableStream<Uint8Array>): Reply {
  const headers: Reply["headers"] = [["content-type", "application/json"]];
  return { status, headers, body: body instanceof ReadableStream ? body : encodeJson(body) };
}

export function errorReply(error: StatusError): Reply {
  const reply = jsonReply(error.code, error.status);
  const seconds = error.details?.retryAfterSeconds;
  if (seconds !== undefined) reply.headers.push(["retry-after", String(seconds)]);
  return reply;
}

/** Clients refuse an answer with too many headers. */
const MOST_WARNING_CHARACTERS = 4096;

export function addWarnings({ headers }: Reply, warnings: readonly string[]): void {
  let left = MOST_WARNING_CHARACTERS;
  for (const warning of new Set(warnings)) {
    const text = warning.replace(/[^ -~]/g, "?").slice(0, left);
    if (text) headers.push(["warning", `299 - ${JSON.stringify(text)}`]);
    left -= text.length;
  }
}
