import type { IncomingMessage } from "node:http";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { HttpResponse } from "./transport.js";

export function responseOf(response: IncomingMessage): HttpResponse {
  const gzipped = response.headers["content-encoding"] === "gzip";
  return {
    status: response.statusCode ?? 0,
    header: (name) => response.headers[name]?.toString(),
    // A failure reaches whoever reads the last stream, so the callback has nothing to do.
    body: gzipped ? pipeline(response, createGunzip(), () => {}) : response,
  };
}
