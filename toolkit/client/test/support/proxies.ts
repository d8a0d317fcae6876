import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import type { Duplex } from "node:stream";
import { type ApiServer, type Interceptor, startGateway } from "@kubewright/servers";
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
  const { port, sockets } = await listen(proxy);
  function cut(): void {
    for (const socket of sockets) socket.destroy();
  }
  return { port, tunnels, cut };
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

/** A gateway that lasts until the test ends, with the cluster entry that leads through it. */
export async function gateway(target: ApiServer, intercept?: Interceptor) {
  const { url, requests, writes, stop } = await startGateway(target, intercept);
  onTestFinished(stop);
  return { cluster: { server: url }, requests, writes };
}
