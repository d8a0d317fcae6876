import type { IncomingMessage, ServerResponse } from "node:http";
import { request as send } from "node:https";
import type { ApiServer } from "./api-server.js";
import { listenBeside } from "./loopback.js";

/** Handles a request itself by returning true, or a promise. `forward` has the real server act on it. */
export type Interceptor = (
  request: IncomingMessage,
  response: ServerResponse,
  forward: () => Promise<IncomingMessage>,
) => boolean | undefined | Promise<unknown>;

export interface Gateway {
  readonly url: string;
  /** `GET /version` and so on, in order. */
  readonly requests: string[];
  writes(): string[];
  stop(): void;
}

/** A proxy before the real server, which notes each request and can answer in its place. */
export async function startGateway(target: ApiServer, intercept: Interceptor = () => false): Promise<Gateway> {
  const requests: string[] = [];
  const { port, stop } = await listenBeside(target, async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const forward = () =>
      new Promise<IncomingMessage>((resolve, reject) => {
        const { method, headers } = request;
        const upstream = send(target.url + request.url, { method, headers, ca: target.ca, agent: false }, (answer) =>
          resolve(answer.on("error", () => {})),
        );
        response.on("close", () => upstream.destroy());
        request.pipe(upstream.on("error", reject));
      });
    try {
      await (intercept(request, response, forward) || forward().then((answer) => relay(answer, response)));
    } catch {
      response.destroy();
    }
  });
  return {
    url: `https://127.0.0.1:${port}`,
    requests,
    writes: () => requests.filter((line) => !line.startsWith("GET")),
    stop,
  };
}

export function relay(answer: IncomingMessage, response: ServerResponse): void {
  answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
}
