import type { Sandbox } from "../types.js";
import type { Handler } from "./handler.js";
import type { ApiRequest } from "./messages.js";

/** The top-level domain `invalid` is never resolved, so a stray request with this URL reaches nobody. */
export const SANDBOX_URL = "https://sandbox.invalid";

function targetOf(url: string | URL): string {
  const { origin, pathname, search } = new URL(url);
  if (origin !== SANDBOX_URL) throw new TypeError(`A sandbox's fetch takes only URLs under ${SANDBOX_URL}.`);
  return pathname + search;
}

function headersOf(given: RequestInit["headers"] = {}): ApiRequest["headers"] {
  const entries = Symbol.iterator in given ? [...new Headers(given)] : Object.entries(given);
  return Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), String(value)]));
}

async function requestOf(input: string | URL | Request, init: RequestInit): Promise<ApiRequest> {
  const { method = "GET", headers, body, signal } = init;
  // Making a Request takes longer than most writes do.
  if (!(input instanceof Request) && typeof (body ?? "") === "string") {
    const text = (body ?? "") as string;
    return { method: method.toUpperCase(), target: targetOf(input), headers: headersOf(headers), body: text, signal };
  }
  const request = new Request(input, init);
  const whole = { method: request.method, headers: request.headers, body: await request.text() };
  return requestOf(request.url, { ...whole, signal: signal ?? (input instanceof Request ? input.signal : null) });
}

export function fetchFrom(handler: Handler): Sandbox["fetch"] {
  return async (input, init = {}) => {
    const request = await requestOf(input, init);
    request.signal?.throwIfAborted();
    const { status, headers, body } = await handler.handle(request);
    return new Response(body, { status, headers });
  };
}
