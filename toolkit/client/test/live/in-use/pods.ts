import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { connect, createServer } from "node:net";
import { PassThrough, Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { Pod } from "@kubewright/core-v1";
import { type ApiServer, type Containers, kubectl, startStandInNode } from "@kubewright/servers";
import { expect, it, onTestFinished } from "vitest";
import { isClusterError, isForbidden, isNotFound, isTimeout } from "../../../src/index.js";
import { accountToken, collect, connectTo, failure, inNewNamespace } from "../../support/cluster.js";
import { connectProxy, listen } from "../../support/proxies.js";

export function podCalls(server: ApiServer): void {
  /** A running Pod `web`, whose default container is its second. */
  async function running(containers: Containers) {
    const node = await startStandInNode(server, containers);
    onTestFinished(node.stop);
    const cluster = await inNewNamespace(server);
    const metadata = { name: "web", annotations: { "kubectl.kubernetes.io/default-container": "app" } };
    const spec = { nodeName: node.name, containers: ["side", "app"].map((name) => ({ name, image: "app:1" })) };
    const pod = await cluster.create(Pod.create({ metadata, spec }));
    await cluster.replace({ ...pod, status: { ...pod.status, phase: "Running" } }, { subresource: "status" });
    return { cluster, pod };
  }

  it("reads the lines that kubectl reads", async () => {
    const { cluster, pod } = await running({
      logs: (container, query, response) => response.end(`${container} zoë\n\n${query}`),
    });
    const lines = await collect(cluster.logs(pod, { tailLines: 5, previous: true }));
    expect(lines).toEqual(["app zoë", "", "previous=true&tailLines=5"]);
    expect(lines.join("\n")).toBe(await kubectl(server, `-n ${cluster.namespace} logs web --tail 5 --previous`));
    expect((await collect(cluster.logs("web", { container: "side" })))[0]).toBe("side zoë");
    await failure(collect(cluster.logs("gone")), isNotFound);
  });

  it("follows a log until it is closed, and throws if it breaks off", async () => {
    const streams: ServerResponse[] = [];
    const { cluster } = await running({
      logs: (_container, _query, response) => void (response.write("one\ntw") && streams.push(response)),
    });
    const lines = cluster.logs("web", { follow: true });
    expect((await lines.next()).value).toBe("one");
    streams[0]?.write("o\n");
    expect((await lines.next()).value).toBe("two");
    const [pending, closed] = [lines.next(), once(streams[0] as ServerResponse, "close")];
    await lines.return?.();
    expect((await pending).done).toBe(true);
    await closed;

    const broken = cluster.logs("web", { follow: true });
    await broken.next();
    cluster.close();
    await failure(broken.next(), isClusterError);
  });

  const commands: Containers = {
    async exec({ container, argv, stdin, stdout, stderr }) {
      if (argv[0] === "missing") throw new Error("no such program");
      if (argv[0] === "sleep") await new Promise(() => {});
      stdout(stdin ? await buffer(stdin) : JSON.stringify([container, ...argv]));
      stderr("careful");
      return argv[0] === "false" ? 3 : 0;
    },
  };

  it("runs a command, as kubectl does, and gives its output and exit code", async () => {
    const { cluster } = await running(commands);
    const stdout = await kubectl(server, `-n ${cluster.namespace} exec web -- echo a&b=c`);
    expect(await cluster.exec("web", ["echo", "a&b=c"])).toEqual({ exitCode: 0, stdout, stderr: "careful" });
    expect(await cluster.exec("web", ["false", "a b", ""], { container: "side", tty: true })).toEqual({
      exitCode: 3,
      stdout: '["side","false","a b",""]',
      stderr: "",
    });
  });

  it("streams input and output, and ends the input", async () => {
    const { cluster } = await running(commands);
    expect((await cluster.exec("web", ["cat"], { stdin: "zoë" })).stdout).toBe("zoë");
    const unread = new PassThrough();
    await expect(cluster.exec("web", ["missing"], { stdin: unread })).rejects.toThrow("no such program");
    expect(unread.destroyed).toBe(true);
    const [bytes, stdout] = [randomBytes(300_000), new PassThrough()];
    const received = buffer(stdout);
    await cluster.exec("web", ["cat"], { stdin: Readable.from([bytes]), stdout });
    stdout.end();
    expect((await received).equals(bytes)).toBe(true);
  });

  it("fails when a command cannot start, breaks off, takes too long or is forbidden", async () => {
    const { cluster, pod } = await running(commands);
    await expect(cluster.exec("web", ["missing"])).rejects.toThrow("no such program");
    await failure(cluster.exec("web", ["sleep"], { timeoutMs: 1500 }), isTimeout);
    await expect(cluster.exec("web", "ls /" as never)).rejects.toThrow("No shell");
    const powerless = await connectTo(server, { user: { token: await accountToken(server, "no-exec") } });
    await failure(powerless.exec(pod, ["ls"]), isForbidden);

    const proxy = await connectProxy(server);
    const proxied = await connectTo(server, { cluster: { "proxy-url": `http://127.0.0.1:${proxy.port}` } });
    const cut = proxied.exec(pod, ["sleep"], {
      container: "app",
      stdin: (async function* () {
        proxy.cut();
        yield "";
      })(),
    });
    await failure(cut, isClusterError);
  });

  it("forwards each connection to a Pod's port, until it is closed", async () => {
    const echo = await listen(createServer((socket) => socket.pipe(socket)));
    const greeter = await listen(createServer((socket) => socket.end("hello")));
    const { cluster } = await running({ ports: { 7: echo.port, 8080: greeter.port } });
    const dial = ({ localPort }: { localPort: number }) => connect(localPort, "127.0.0.1");

    const greeting = await cluster.portForward("web", 8080);
    expect([greeting.localAddress, await text(dial(greeting)), await text(dial(greeting))]).toEqual([
      "127.0.0.1",
      "hello",
      "hello",
    ]);
    await expect(cluster.portForward("web", 7, { localPort: greeting.localPort })).rejects.toThrow("EADDRINUSE");

    const echoing = await cluster.portForward("web", 7);
    const [bytes, socket, received] = [randomBytes(300_000), dial(echoing), [] as Buffer[]];
    socket.on("data", (chunk: Buffer) => received.push(chunk)).write(bytes);
    await expect.poll(() => Buffer.concat(received).equals(bytes), { timeout: 30_000 }).toBe(true);
    await Promise.all([echoing.close(), once(socket, "close")]);
    await expect(text(dial(echoing))).rejects.toThrow("ECONNREFUSED");
  });

  it("says why a port cannot be forwarded", async () => {
    const { cluster } = await running({});
    const errors: string[] = [];
    const { localPort } = await cluster.portForward("web", 9, { onError: ({ message }) => errors.push(message) });
    await once(connect(localPort, "127.0.0.1").resume(), "close");
    expect(errors).toEqual([expect.stringContaining("nothing listens on 9")]);
    await failure(cluster.portForward("gone", 80), isNotFound);
    await cluster.create(Pod.create({ metadata: { name: "new" }, spec: { containers: [{ name: "a", image: "a" }] } }));
    await expect(cluster.portForward("new", 80)).rejects.toThrow("its phase is Pending");
  });
}
