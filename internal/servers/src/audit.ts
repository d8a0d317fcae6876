import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

/** One answered request in a server's audit log. The bodies are there at the level `RequestResponse`. */
export interface AuditEvent {
  readonly userAgent?: string;
  readonly responseStatus: { readonly code: number; readonly message?: string };
  readonly requestObject?: unknown;
  readonly responseObject?: unknown;
}

/** Each call gives the lines that are new. Calls must take turns. */
export function auditReader(path: string): () => Promise<AuditEvent[]> {
  let start = 0;
  return async () => {
    const bytes = await buffer(createReadStream(path, { start }));
    // The server may be halfway through a line.
    const whole = bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
    start += whole.length;
    return whole
      .toString()
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  };
}
