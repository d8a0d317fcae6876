import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { createServer, type Server } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { join } from "node:path";
import type { ApiServer } from "./api-server.js";

export interface Listening {
  readonly server: Server;
  readonly port: number;
  stop(): void;
}

/** An HTTPS server on loopback that shows the API server's own certificate. */
export async function listenBeside(target: ApiServer, listener: RequestListener): Promise<Listening> {
  const read = (name: string) => readFileSync(join(target.folder, "certs", name));
  const server = createServer({ cert: read("apiserver.crt"), key: read("apiserver.key") }, listener);
  const sockets = new Set<Socket>();
  server.on("connection", (socket: Socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    server,
    port: (server.address() as AddressInfo).port,
    stop() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
