import { setTimeout as sleep } from "node:timers/promises";
import { ConfigMap, Secret } from "@kubewright/core-v1";
import { canRunLive, kubernetesPrograms } from "@kubewright/servers";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  type Cluster,
  type ClusterError,
  type ClusterWarning,
  isForbidden,
  type Resource,
  type WatchOptions,
} from "../../src/index.js";
import { collect, connectTo, failure, inNewNamespace, suiteServer } from "../support/cluster.js";
import { configMap } from "../support/objects.js";
import { gateway, tcpProxy } from "../support/proxies.js";

describe.runIf(await canRunLive(kubernetesPrograms()))("watching", () => {
  // Without their cache, ConfigMaps are read from etcd, whose history a test can end at will.
  const server = suiteServer(() => ({ extraFlags: ["--watch-cache-sizes=configmaps#0"] }));
  const soon = { timeout: 60_000 };

  async function compact(): Promise<void> {
    const { body } = await server.request<{ metadata: { resourceVersion: string } }>(
      "GET",
      "/api/v1/configmaps?limit=1",
    );
    const request = { revision: body.metadata.resourceVersion, physical: true };
    const response = await fetch(`${server.etcdUrl}/v3/kv/compaction`, {
      method: "POST",
      body: JSON.stringify(request),
    });
    expect(response.status, await response.text()).toBe(200);
  }

  /** Watches in the background, and keeps the state that the events add up to. */
  function follow(cluster: Cluster, kind: Resource, options: WatchOptions = {}) {
    const events: string[] = [];
    const retries: ClusterError[] = [];
    const state = new Map<string, unknown>();
    const abort = new AbortController();
    const watching = (async () => {
      for await (const { type, object } of cluster.watch(kind, {
        ...options,
        signal: abort.signal,
        onRetry: (error) => retries.push(error),
      })) {
        events.push(`${type} ${object.metadata.name}`);
        if (type === "DELETED") state.delete(object.metadata.name);
        else state.set(object.metadata.name, object);
      }
    })().catch((error) => error);
    onTestFinished(async () => {
      abort.abort("the test is over");
      expect(await watching).toBe("the test is over");
    });
    return {
      retries,
      /** Expects just these events since the last call, and then the same state as a fresh list. */
      async expectEvents(...expected: string[]) {
        await expect.poll(() => events, soon).toEqual(expected);
        events.length = 0;
        const listed = await collect(cluster.list(kind, options));
        expect(state).toEqual(new Map(listed.map((item) => [item.metadata.name, item])));
      },
    };
  }

  async function throughProxy() {
    const direct = await inNewNamespace(server);
    const proxy = await tcpProxy(server);
    return {
      direct,
      proxy,
      proxied: await connectTo(server, { cluster: { server: proxy.url }, namespace: direct.namespace }),
    };
  }

  it("gives what exists and then each change, within a selector", async () => {
    const cluster = await inNewNamespace(server);
    await cluster.apply(configMap("a", {}, { watched: "" }));
    const watch = follow(cluster, ConfigMap, { labelSelector: "watched" });
    await watch.expectEvents("ADDED a");
    await cluster.apply(configMap("other"));
    await cluster.apply(configMap("b", { big: "é😀".repeat(50_000) }, { watched: "" }));
    await cluster.apply(configMap("a", { k: "1" }, { watched: "" }));
    await cluster.delete(ConfigMap, "a");
    await watch.expectEvents("ADDED b", "MODIFIED a", "DELETED a");
  });

  it("resumes after a cut connection, and misses and repeats nothing", async () => {
    const { direct, proxy, proxied } = await throughProxy();
    await direct.apply(configMap("a"));
    const watch = follow(proxied, ConfigMap);
    await watch.expectEvents("ADDED a");
    await proxy.cut(async () => {
      await direct.apply(configMap("brief"));
      await direct.delete(ConfigMap, "brief");
    });
    await watch.expectEvents("ADDED brief", "DELETED brief");
    expect(watch.retries[0]?.name).toBe("ConnectionError");
  });

  it("notices a connection that has gone silent", async () => {
    const { direct, proxy, proxied } = await throughProxy();
    await direct.apply(configMap("a"));
    const watch = follow(proxied, ConfigMap, { silenceMs: 1500 });
    await watch.expectEvents("ADDED a");
    proxy.freeze();
    await direct.apply(configMap("b"));
    await watch.expectEvents("ADDED b");
    expect(watch.retries[0]?.message).toBe("The watch was silent for 1.5 s.");
  });

  it("does not take a slow reader for silence", async () => {
    const cluster = await inNewNamespace(server);
    const retries: unknown[] = [];
    await cluster.apply(configMap("a"));
    const events = cluster.watch(ConfigMap, { silenceMs: 2900, onRetry: (error) => retries.push(error) });
    await events.next();
    await cluster.apply(configMap("b"));
    await events.next();
    await sleep(3000);
    await cluster.apply(configMap("c"));
    expect((await events.next()).value.object.metadata.name).toBe("c");
    await events.return?.();
    expect(retries).toEqual([]);
  });

  it("goes on from a bookmark, which it does not show", async () => {
    const front = await gateway(server);
    const cluster = await inNewNamespace(server, front);
    const watch = follow(cluster, Secret, { silenceMs: 6000 });
    const versions = () =>
      new Set(front.requests.flatMap((line) => /watch=true.*resourceVersion=(\d+)/.exec(line)?.[1] ?? []));
    await expect.poll(() => versions().size, soon).toBe(1);
    await (await connectTo(server)).apply(Secret.create({ metadata: { name: "elsewhere" } }));
    await expect.poll(() => versions().size, soon).toBe(2);
    await watch.expectEvents();
  });

  it("rides out the refusals of a server that is starting, but not a refusal of its first request", async () => {
    let turn = 0;
    const front = await gateway(server, ({ url }, response) => {
      if (!url?.includes("watch=true") || ![0, 2].includes(turn++)) return false;
      return Boolean(response.writeHead(403).end());
    });
    const cluster = await inNewNamespace(server, front);
    await failure(cluster.watch(ConfigMap).next(), isForbidden);
    const watch = follow(cluster, ConfigMap, { silenceMs: 2900 });
    await expect.poll(() => watch.retries.map(({ name }) => name), soon).toContain("ForbiddenError");
    await cluster.apply(configMap("a"));
    await watch.expectEvents("ADDED a");
  });

  it("lists again after a 410 from compaction, and gives just the difference", async () => {
    const { direct, proxy, proxied } = await throughProxy();
    for (const name of ["changed", "gone", "reborn", "same"]) await direct.apply(configMap(name));
    const watch = follow(proxied, ConfigMap);
    await watch.expectEvents("ADDED changed", "ADDED gone", "ADDED reborn", "ADDED same");
    await proxy.cut(async () => {
      await direct.apply(configMap("changed", { k: "1" }));
      for (const name of ["gone", "reborn"]) await direct.delete(ConfigMap, name);
      for (const name of ["new", "reborn"]) await direct.apply(configMap(name));
      await compact();
    });
    await watch.expectEvents("DELETED gone", "DELETED reborn", "MODIFIED changed", "ADDED new", "ADDED reborn");
    expect(watch.retries.map(({ status }) => status?.code)).toContain(410);
    await direct.delete(ConfigMap, "same");
    await watch.expectEvents("DELETED same");
  });

  it("finishes a list whose continue token has expired, with each object once", async () => {
    const warnings: ClusterWarning[] = [];
    const cluster = await inNewNamespace(server, { onWarning: (warning) => warnings.push(warning) });
    for (const name of "abcde") await cluster.apply(configMap(name));
    let names = "";
    for await (const { metadata } of cluster.list(ConfigMap, { pageSize: 2 })) {
      names += metadata.name;
      if (metadata.name !== "a") continue;
      await cluster.apply(configMap("f"));
      await compact();
    }
    expect(names).toBe("abcdef");
    expect(warnings).toMatchObject([{ message: expect.stringContaining("expired midway") }]);
  });

  it("outlives a restart of the server", async () => {
    const cluster = await inNewNamespace(server);
    const secret = (name: string) => Secret.create({ metadata: { name } });
    for (const name of ["gone", "same"]) await cluster.apply(secret(name));
    const watch = follow(cluster, Secret);
    await watch.expectEvents("ADDED gone", "ADDED same");
    await server.restart();
    await cluster.delete(Secret, "gone");
    await cluster.apply(secret("new"));
    await watch.expectEvents("DELETED gone", "ADDED new");
    expect(watch.retries).not.toEqual([]);
  });
});
