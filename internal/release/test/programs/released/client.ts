import { deepStrictEqual, rejects, strictEqual } from "node:assert";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect as connectTo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Cluster, connect, isInvalid, isNotFound, type Live } from "@kubewright/client";
import { ConfigMap } from "@kubewright/core-v1";

export async function main(): Promise<void> {
  // One server is both the proxy and what is behind it. It stores nothing, and answers a write with its body.
  const writes: string[] = [];
  let tunnels = 0;
  const server = createServer(async (request, response) => {
    const { method, url = "" } = request;
    const answer = (status: number, body: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (url.startsWith("/version")) return answer(200, { major: "1", minor: "34", gitVersion: "v1.34.3" });
    if (method === "GET") return answer(404, { kind: "Status", status: "Failure", reason: "NotFound", code: 404 });
    writes.push(`${method} ${url.replace(/\?.*/, "")}`);
    const object = JSON.parse(await text(request));
    return answer(201, { ...object, metadata: { ...object.metadata, uid: "1", resourceVersion: "1" } });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  server.on("connect", (_, socket) => {
    tunnels++;
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const behind = connectTo(port, "127.0.0.1");
    for (const end of [socket, behind]) end.on("error", () => end.destroy());
    socket.pipe(behind).pipe(socket);
  });

  const address = `http://127.0.0.1:${port}`;
  const folder = mkdtempSync("kubeconfig-");
  const kubeconfig = join(folder, "config");
  const clusters = [{ name: "test", cluster: { server: address, "proxy-url": address } }];
  const contexts = [{ name: "test", context: { cluster: "test" } }];
  writeFileSync(kubeconfig, JSON.stringify({ "current-context": "test", clusters, contexts }));
  const cluster: Cluster = await connect({ kubeconfig, namespace: "shop", fieldManager: "test" });
  try {
    const flags: Live<ConfigMap> = await cluster.apply(ConfigMap.create({ metadata: { name: "flags" } }));
    strictEqual(flags.metadata.uid, "1");
    await rejects(cluster.get(ConfigMap, "absent"), isNotFound);

    // The client has to find the package of a plain object's kind.
    const plain = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "Bad" } };
    deepStrictEqual(
      (await cluster.validate(plain)).map(({ field }) => field),
      ["metadata.name"],
    );
    await rejects(cluster.create(plain), isInvalid);
    deepStrictEqual(writes, ["PATCH /api/v1/namespaces/shop/configmaps/flags"]);
    strictEqual(tunnels > 0, true);
  } finally {
    await cluster.close();
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  }
}
