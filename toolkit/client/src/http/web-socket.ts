import type { IncomingMessage } from "node:http";
import type { RequestOptions } from "node:https";
import { type ClientOptions, createWebSocketStream, WebSocket } from "ws";
import { responseOf } from "./node-response.js";
import type { HttpRequest, HttpResponse } from "./transport.js";

/** Load balancers drop a connection that is quiet, often after a minute. */
const PING_MS = 15_000;

/** Asks for a WebSocket, which lasts until the signal aborts. A refusal is given as the response that it is. */
export function openWebSocket(
  { url, headers, protocols = [], signal }: HttpRequest,
  options: RequestOptions,
): Promise<HttpResponse> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(url, [...protocols], {
      ...options,
      headers,
      perMessageDeflate: false,
    } as ClientOptions);
    // Made at once, so that no message is lost between the handshake and the first read.
    const messages = createWebSocketStream(socket, { readableObjectMode: true }).on("error", reject);
    const terminate = () => socket.terminate();
    signal.addEventListener("abort", terminate, { once: true });
    socket.on("close", () => signal.removeEventListener("abort", terminate));
    socket.on("unexpected-response", (_request, response: IncomingMessage) => resolve(responseOf(response)));
    socket.on("upgrade", (response) =>
      socket.on("open", () => {
        const pings = setInterval(() => socket.ping(), PING_MS).unref();
        socket.on("close", () => clearInterval(pings));
        resolve({ ...responseOf(response), socket: { protocol: socket.protocol, messages } });
      }),
    );
  });
}
