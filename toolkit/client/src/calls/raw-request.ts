import { buffer } from "node:stream/consumers";
import { decodeQuietly } from "../http/answer.js";
import type { Session } from "../http/session.js";
import type { CallOptions } from "../options.js";

/** A request to any path of the API server. */
export interface RawRequest {
  /** By default `GET`. */
  readonly method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | undefined;
  /** Starts with `/`, and is escaped already. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string | number | boolean | readonly string[] | undefined>> | undefined;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /** A string is sent as it is, and anything else as JSON. */
  readonly body?: unknown;
}

/** A successful answer, read to its end. */
export interface RawResponse {
  readonly status: number;
  header(name: string): string | undefined;
  bytes(): Uint8Array;
  text(): string;
  json(): unknown;
}

export function rawRequest(
  session: Session,
  { method = "GET", path, query, headers = {}, body }: RawRequest,
  options: CallOptions,
): Promise<RawResponse> {
  // Either could lead out of the server's URL, and the credential with it.
  if (!/^\/[^\s\\#]*$/.test(path) || /\/(?:\.|%2e){2}(?:[/?]|$)/i.test(path)) {
    throw new TypeError(`A path starts with "/", is escaped, and has no ".." in it: ${JSON.stringify(path)} is none.`);
  }
  const request = {
    method,
    path,
    query,
    body,
    text: typeof body === "string" ? body : undefined,
    headers: {
      accept: "application/json, */*",
      ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
    },
    aboutSecret: /\/secrets(?:[/?]|$)/.test(path),
  };
  return session.exchange(request, options, async (response) => {
    const bytes = await buffer(response.body);
    return {
      status: response.status,
      header: (name) => response.header(name.toLowerCase()),
      bytes: () => bytes,
      text: () => bytes.toString(),
      json: () => decodeQuietly(session.server, bytes.toString()),
    };
  });
}
