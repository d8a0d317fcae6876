import type { Impersonation } from "../config/connection.js";
import type { RequestHeaders } from "../http/transport.js";

export function impersonationHeaders(as: Impersonation | undefined): RequestHeaders {
  if (!as) return {};
  const headers: RequestHeaders = { "impersonate-user": asBytes(as.user) };
  if (as.uid) headers["impersonate-uid"] = asBytes(as.uid);
  if (as.groups.length > 0) headers["impersonate-group"] = as.groups.map(asBytes);
  for (const [key, values] of Object.entries(as.extra)) {
    headers[`impersonate-extra-${encodeURIComponent(key)}`] = values.map(asBytes);
  }
  return headers;
}

/** Node writes a header one byte a character, and the server reads it as UTF-8. */
function asBytes(text: string): string {
  return Buffer.from(text).toString("latin1");
}
