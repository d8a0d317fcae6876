import { ConfigError } from "../errors.js";
import type { Fetch } from "../options.js";
import type { RequestHeaders, Transport } from "./transport.js";

/** Sends through the caller's `fetch`, which then answers for TLS and proxies. */
export function fetchTransport(fetch: Fetch): Transport {
  return {
    async send({ method, url, headers, body, protocols, signal }) {
      if (protocols)
        throw new ConfigError("Exec and port forwarding need a WebSocket, which a custom fetch cannot open.");
      const response = await fetch(url.href, {
        method,
        headers: singleValued(headers),
        body,
        signal,
        redirect: "manual",
      });
      return {
        status: response.status,
        header: (name) => response.headers.get(name) ?? undefined,
        body: response.body ?? new Blob([]).stream(),
      };
    },
    close() {},
  };
}

/** `fetch` joins a repeated header with commas, and the server would read two groups as one name. */
function singleValued(headers: RequestHeaders): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => {
      if (Array.isArray(value) && value.length > 1) {
        throw new ConfigError(`A custom fetch cannot send more than one ${name} header.`);
      }
      return [name, String(value)];
    }),
  );
}
