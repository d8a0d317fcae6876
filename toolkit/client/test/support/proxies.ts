import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import type { ApiServer } from "@kubewright/servers";
import { onTestFinished } from "vitest";

/** Listens on loopback until the test ends. */
export async function listen(server: net.Server): Promise<{ port: number; sockets: Set<net.Socket> }> {
  const sockets = new Set<net.Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { port: (server.address() as net.AddressInfo).port, sockets };
}

/** Every proxy leads to the test's server, whatever it is asked for. */
function splice(client: Duplex, target: ApiServer): void {
  const upstream = net.connect(Number(new URL(target.url).port), "127.0.0.1");
  upstream.on("error", () => {}).on("close", () => client.destroy());
  client
    .on("close", () => upstream.destroy())
    .pipe(upstream)
    .pipe(client);
}

/** Passes bytes on, until it is told to misbehave. */
export async function tcpProxy(target: ApiServer) {
  let isOpen = true;
  const { port, sockets } = await listen(
    net.createServer((socket) => (isOpen ? splice(socket, target) : socket.destroy())),
  );
  return {
    url: `https://127.0.0.1:${port}`,
    connections: () => sockets.size,
    /** Breaks every connection, and new ones too while `meanwhile` runs. */
    async cut(meanwhile: () => Promise<unknown>) {
      isOpen = false;
      for (const socket of sockets) socket.destroy();
      await meanwhile();
      isOpen = true;
    },
    /** The open connections stay open and carry nothing more. */
    freeze() {
      for (const socket of sockets) socket.unpipe().cork();
    },
  };
}

export async function connectProxy(target: ApiServer) {
  const tunnels: { to: string | undefined; headers: http.IncomingHttpHeaders }[] = [];
  const proxy = http.createServer().on("connect", ({ url, headers }, socket) => {
    tunnels.push({ to: url, headers });
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    splice(socket, target);
  });
  return { port: (await listen(proxy)).port, tunnels };
}

export async function socksProxy(target: ApiServer) {
  const hosts: string[] = [];
  const proxy = net.createServer(async (socket) => {
    await once(socket, "data");
    socket.write(Uint8Array.of(5, 0));
    const [request] = (await once(socket, "data")) as [Buffer];
    hosts.push(request.subarray(5, -2).toString());
    socket.write(Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
    splice(socket, target);
  });
  return { port: (await listen(proxy)).port, hosts };
}

/** Handles a request itself by returning true. */
type Interceptor = (request: http.IncomingMessage, response: http.ServerResponse) => boolean | undefined;

/** Stands before the real server with its certificate, notes each request, and can answer in its place. */
export async function gateway(target: ApiServer, intercept: Interceptor = () => false) {
  const requests: string[] = [];
  const read = (name: string) => readFileSync(join(target.folder, "certs", name));
  const server = https.createServer(
    { cert: read("apiserver.crt"), key: read("apiserver.key") },
    (request, response) => {
      requests.push(`${request.method} ${request.url}`);
      if (intercept(request, response)) return;
      const { method, headers } = request;
      const upstream = https.request(
        target.url + request.url,
        { method, headers, ca: target.ca, agent: false },
        (answer) => {
          answer.on("error", () => {}).pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
        },
      );
      response.on("close", () => upstream.destroy());
      request.pipe(upstream.on("error", () => response.destroy()));
    },
  );
  const { port } = await listen(server);
  return {
    cluster: { server: `https://127.0.0.1:${port}` },
    requests,
    writes: () => requests.filter((line) => !line.startsWith("GET")),
  };
}
