import { fork } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@kubewright/client";
import { ConfigMap, ServiceAccount } from "@kubewright/core-v1";
import { ClusterRole, ClusterRoleBinding } from "@kubewright/rbac-v1";
import {
  canRunLive,
  kubeconfigOfAccount,
  kubernetesPrograms,
  relay,
  startApiServer,
  startGateway,
} from "@kubewright/servers";
import { expect, it, onTestFinished, vi } from "vitest";
import { LEASES } from "../src/election/lease.js";
import { leaseRules, rbacRules } from "../src/index.js";
import { gate, Site, site } from "./support/operator.js";

/** The manual's figure is from `OBJECTS=1000`. */
const OBJECTS = Number(process.env.OBJECTS ?? 40);
const CONCURRENCY = 8;

const eventually = (check) => vi.waitFor(check, { timeout: 120_000 + 200 * OBJECTS, interval: 100 + OBJECTS });

/** Each start of a turn while its key had one running, or while another process had any. */
function overlapsIn(entries) {
  let running = [];
  return entries.filter((entry) => {
    const { type, pid, name } = entry;
    const overlaps = type === "start" && running.some((other) => other.name === name || other.pid !== pid);
    if (type === "start") running.push(entry);
    if (type === "end") running = running.filter((other) => other.pid !== pid || other.name !== name);
    if (type === "killed") running = running.filter((other) => other.pid !== pid);
    return overlaps;
  });
}

it("sees an overlap in a journal", () => {
  const journal = (text) =>
    text
      .split(", ")
      .map((line) => line.split(" "))
      .map(([pid, type, name]) => ({ pid, type, name }));
  expect(overlapsIn(journal("1 start a, 1 start b, 1 end a, 1 start a, 1 killed, 2 start a"))).toEqual([]);
  expect(overlapsIn(journal("1 start a, 1 start a, 2 start b"))).toEqual(journal("1 start a, 2 start b"));
});

/** A server with the definition, and an account that may do what `rbacRules` and `leaseRules` say. */
async function prepare() {
  const server = await startApiServer();
  onTestFinished(() => server.stop());
  const cluster = await connect({ kubeconfig: server.kubeconfig });
  const account = { name: "sites", namespace: "default" };
  const metadata = { name: account.name };
  const finalizer = { name: "example.com/cleanup", finalize() {} };
  await cluster.applyAll([
    Site.definition,
    ServiceAccount.create({ metadata: account }),
    ClusterRole.create({
      metadata,
      rules: [...rbacRules(Site, { owns: [ConfigMap], finalizer }), ...leaseRules("sites")],
    }),
    ClusterRoleBinding.create({
      metadata,
      subjects: [{ kind: "ServiceAccount", ...account }],
      roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", ...metadata },
    }),
  ]);
  return { server, cluster, kubeconfig: await kubeconfigOfAccount(server, account) };
}

/** Lets the test cut the watches. They then resume from a version that the server no longer has, so it answers 410. */
async function watchGateway(server) {
  const open = new Set();
  let cut: { mended: Promise<void>; paths: Set<string> } | undefined;
  const gateway = await startGateway(server, async (request, response, forward) => {
    const url = new URL(request.url, server.url);
    await cut?.mended;
    if (url.searchParams.has("watch")) {
      open.add(response.on("close", () => open.delete(response)));
      if (cut && !cut.paths.has(url.pathname)) url.searchParams.set("resourceVersion", "1");
      cut?.paths.add(url.pathname);
      request.url = url.pathname + url.search;
    }
    relay(
      (await forward()).on("close", () => response.end()),
      response,
    );
  });
  onTestFinished(gateway.stop);
  function cutWatches() {
    const { opened, open: mend } = gate();
    cut = { mended: opened, paths: new Set() };
    for (const response of open) response.destroy();
    return mend;
  }
  return { url: gateway.url, cutWatches };
}

it.runIf(await canRunLive(kubernetesPrograms()))(
  `${OBJECTS} objects converge across a server restart, a 410 and a killed leader, with no overlap`,
  { timeout: 600_000 + 1000 * OBJECTS },
  async () => {
    const { server, cluster, kubeconfig } = await prepare();
    const gateway = await watchGateway(server);
    const [journal, hold] = [join(server.folder, "journal"), join(server.folder, "hold")];
    writeFileSync(journal, "");
    const entries = () =>
      readFileSync(journal, "utf8")
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    const count = (type) => entries().filter((entry) => entry.type === type).length;
    const watching = { kubeconfigText: readFileSync(kubeconfig, "utf8").replace(server.url, gateway.url) };
    const replicas = [0, 1].map(() => {
      const settings = JSON.stringify({ kubeconfig, watching, journal, hold });
      const child = fork(new URL("support/replica.js", import.meta.url), [settings], { env: {}, execArgv: [] });
      onTestFinished(() => void child.kill("SIGKILL"));
      return { child, ended: once(child, "exit") };
    });

    let names = Array.from({ length: OBJECTS }, (_, index) => `site-${index}`);
    async function each(some, write) {
      const rest = some.values();
      await Promise.all(
        Array.from({ length: 8 }, async () => {
          for (const name of rest) await write(name);
        }),
      );
    }
    const resize = (some, size) => each(some, (name) => cluster.apply(site(name, { size })));

    /** Resizes all, and returns with a full set of turns stuck, whose keys have changed again, and more in the queue. */
    async function resizeUntilBusy(size) {
      await resize(names.slice(0, names.length / 2), size);
      writeFileSync(hold, "");
      await resize(names.slice(names.length / 2), size);
      await eventually(() => expect(count("start") - count("end")).toBe(CONCURRENCY));
      const body = { metadata: { labels: { size: String(size) } } };
      const started = entries().filter(({ type }) => type === "start");
      await each(started.slice(-CONCURRENCY), ({ name }) => cluster.patch(Site, name, { type: "merge", body }));
    }

    /** Each fault is followed by this, so that no later change makes up for one that was missed. */
    async function converged(size) {
      await eventually(async () => {
        const [sites, sizes] = [{}, {}];
        for await (const { metadata, spec, status } of cluster.list(Site))
          sites[metadata.name] = status?.conditions[0].observedGeneration === metadata.generation && spec.size;
        for await (const { metadata, data } of cluster.list(ConfigMap))
          if (metadata.name in sites) sizes[metadata.name] = Number(data.size);
        const wanted = Object.fromEntries(names.map((name) => [name, size]));
        expect({ sites, sizes }).toEqual({ sites: wanted, sizes: wanted });
      });
    }

    await resizeUntilBusy(1);
    await server.restart(async () => rmSync(hold));
    await converged(1);

    // Unseen by the cache: a tenth are deleted and as many made, and the rest change.
    const mend = gateway.cutWatches();
    const before = entries().length;
    const deleted = names.splice(0, OBJECTS / 10);
    names = [...names, ...deleted.map((name) => `new-${name}`)];
    await each(deleted, (name) => cluster.delete(Site, name));
    await resize(names, 2);
    mend();
    await converged(2);
    await eventually(() => expect(entries().slice(before)).toContainEqual(expect.objectContaining({ code: 410 })));
    const finalized = entries().flatMap(({ type, name }) => (type === "finalized" ? name : []));
    expect(new Set(finalized)).toEqual(new Set(deleted));

    // Only the watch of the children can tell of this.
    const mendAgain = gateway.cutWatches();
    await each(names.slice(0, OBJECTS / 10), (name) => cluster.delete(ConfigMap, name));
    mendAgain();
    await converged(2);

    await resizeUntilBusy(3);
    const { pid } = entries().findLast(({ type }) => type === "start");
    const [leader, other] = replicas[0].child.pid === pid ? replicas : replicas.toReversed();
    leader.child.kill("SIGKILL");
    await leader.ended;
    appendFileSync(journal, `${JSON.stringify({ type: "killed", pid })}\n`);
    rmSync(hold);
    await converged(3);

    other.child.kill("SIGTERM");
    expect(await other.ended).toEqual([0, null]);
    expect((await cluster.get(LEASES, "sites")).spec).toMatchObject({ holderIdentity: "" });
    expect(overlapsIn(entries())).toEqual([]);
    expect(count("reconciled")).toBeGreaterThanOrEqual(3 * OBJECTS);
  },
);
