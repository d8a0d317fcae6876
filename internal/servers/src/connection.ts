import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { text as readText } from "node:stream/consumers";

/** A server's answer, whatever its status. */
export interface Reply<Body = unknown> {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** The parsed JSON, or the text if the answer is not JSON. */
  readonly body: Body;
}

/** A way to call one API server as its administrator. */
export interface Connection {
  readonly url: string;
  readonly token: string;
  /** The PEM certificates that the server's own is checked against. */
  readonly ca: string;
  /** The path of a kubeconfig for the same user. */
  readonly kubeconfig: string;
  /** A string body is sent as it is, any other as JSON. Connections are reused. */
  request<Body = unknown>(
    method: string,
    path: string,
    body?: unknown,
    headers?: Readonly<Record<string, string>>,
  ): Promise<Reply<Body>>;
  /** Closes the open sockets. */
  close(): void;
}

export function connect(target: Pick<Connection, "url" | "token" | "ca" | "kubeconfig">): Connection {
  const agent = new Agent({ keepAlive: true, ca: target.ca });
  const { hostname, port } = new URL(target.url);
  return {
    ...target,
    async request<Body>(method: string, path: string, body?: unknown, headers = {}): Promise<Reply<Body>> {
      const payload = typeof body === "string" || body === undefined ? body : JSON.stringify(body);
      const allHeaders = {
        authorization: `Bearer ${target.token}`,
        accept: "application/json",
        ...(payload && { "content-type": "application/json", "content-length": Buffer.byteLength(payload) }),
        ...headers,
      };
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const signal = AbortSignal.timeout(120_000);
        request({ hostname, port, path, method, agent, signal, headers: allHeaders }, resolve)
          .on("error", reject)
          .end(payload);
      });
      const text = await readText(response);
      const isJson = text !== "" && response.headers["content-type"]?.includes("json");
      return { status: response.statusCode ?? 0, headers: response.headers, body: isJson ? JSON.parse(text) : text };
    },
    close: () => agent.destroy(),
  };
}
