import type { IncomingMessage, ServerResponse } from "node:http";
import { connect } from "node:net";
import type { Duplex, Readable } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { ApiServer } from "../api-server.js";
import { listenBeside } from "../loopback.js";
import { acceptStreams } from "./spdy.js";

export interface Command {
  readonly container: string;
  readonly argv: string[];
  readonly stdin: Readable | undefined;
  stdout(data: string | Uint8Array): void;
  stderr(data: string): void;
}

/** What a test has the node's containers do. */
export interface Containers {
  logs?(container: string, query: URLSearchParams, response: ServerResponse): void;
  /** Gives the exit code, or throws if the command cannot be started. */
  exec?(command: Command): number | Promise<number>;
  /** For each port of a Pod, the loopback port that stands for it. */
  readonly ports?: Readonly<Record<number, number>>;
}

export interface StandInNode {
  /** For a Pod's `nodeName`. */
  readonly name: string;
  stop(): void;
}

/** Registers a Node whose kubelet is a loopback server. It runs nothing, but the API server takes it for real. */
export async function startStandInNode(target: ApiServer, containers: Containers): Promise<StandInNode> {
  const urlOf = (request: IncomingMessage) => new URL(request.url ?? "", target.url);
  const { server, port, stop } = await listenBeside(target, (request, response) => {
    const url = urlOf(request);
    containers.logs?.(containerIn(url), url.searchParams, response);
  });
  const webSockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const url = urlOf(request);
    if (url.pathname.startsWith("/exec/")) void exec(socket, url, containers);
    else
      webSockets.handleUpgrade(request, socket, head, (client) =>
        forward(client, Number(url.searchParams.get("port")), containers),
      );
  });

  const name = `stand-in-${port}`;
  const status = {
    addresses: [{ type: "InternalIP", address: "127.0.0.1" }],
    daemonEndpoints: { kubeletEndpoint: { Port: port } },
  };
  await target.request("POST", "/api/v1/nodes", { metadata: { name }, status });
  return { name, stop };
}

function containerIn(url: URL): string {
  return url.pathname.split("/").at(-1) ?? "";
}

/** The API server turns a client's WebSocket into SPDY, as it does for a real kubelet. */
async function exec(socket: Duplex, url: URL, containers: Containers): Promise<void> {
  socket.write(
    "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: SPDY/3.1\r\nX-Stream-Protocol-Version: v4.channel.k8s.io\r\n\r\n",
  );
  const names = ["status", ...["input", "output", "error", "tty"].filter((name) => url.searchParams.get(name) === "1")];
  const streams = await acceptStreams(socket, names.length);
  const stream = (name: string) => streams[names.indexOf(name)];
  let status: object;
  try {
    const code = await containers.exec?.({
      container: containerIn(url),
      argv: url.searchParams.getAll("command"),
      stdin: stream("input")?.input,
      stdout: (data) => stream("output")?.write(data),
      stderr: (data) => stream("error")?.write(data),
    });
    const causes = [{ reason: "ExitCode", message: String(code) }];
    status = code ? { status: "Failure", reason: "NonZeroExitCode", details: { causes } } : { status: "Success" };
  } catch (error) {
    status = { status: "Failure", message: (error as Error).message };
  }
  stream("status")?.write(JSON.stringify(status));
  for (const each of streams) each.end();
}

function forward(client: WebSocket, port: number, { ports = {} }: Containers): void {
  const send = (channel: number, data: Uint8Array) => client.send(Buffer.concat([Buffer.of(channel), data]));
  for (const channel of [0, 1]) send(channel, Buffer.of(port & 0xff, port >> 8));
  const local = ports[port];
  if (local === undefined) {
    send(1, Buffer.from(`nothing listens on ${port}`));
    client.close();
    return;
  }
  const pod = connect(local, "127.0.0.1").on("error", () => {});
  pod.on("data", (data: Buffer) => send(0, data)).on("close", () => client.close());
  client
    .on("message", (message: Buffer) => pod.write(message.subarray(1)))
    .on("close", () => pod.destroy())
    .on("error", () => {});
}
