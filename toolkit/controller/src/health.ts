import { once } from "node:events";
import { createServer } from "node:http";
import type { RunOptions } from "./options.js";

/** Answers the kubelet's probes, until the function that it gives is called. */
export async function serveHealth(
  { port, host }: NonNullable<RunOptions["health"]>,
  probes: Readonly<Record<"/healthz" | "/readyz", () => boolean>>,
): Promise<() => Promise<void>> {
  const server = createServer(({ url = "" }, response) => {
    const probe = Object.entries(probes).find(([path]) => path === url.split("?")[0])?.[1];
    response.statusCode = !probe ? 404 : probe() ? 200 : 503;
    response.end(response.statusCode === 200 ? "ok\n" : undefined);
  });
  await once(server.listen(port, host), "listening");
  return async () => {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  };
}
