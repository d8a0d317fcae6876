import { once } from "node:events";
import { freePorts } from "@kubewright/servers";
import { expect, it } from "vitest";
import { controller } from "../src/index.js";
import { eventually, faultyConnection, gate, newSandbox, Site, site, start } from "./support/operator.js";

it("lets a running reconcile finish, and starts no other", async () => {
  const { cluster } = await newSandbox();
  await cluster.applyAll([site("a"), site("b")]);
  const [held, seen] = [gate(), []];
  const sites = controller(cluster, Site, {
    concurrency: 1,
    async reconcile({ metadata }, { setStatus }) {
      seen.push(metadata.name);
      await held.opened;
      await setStatus({ turns: 1 });
    },
  });
  const running = start(sites, { gracePeriodMs: 100_000 });
  await eventually(() => expect(seen).toEqual(["a"]));
  const stopped = running.stop();
  await eventually(() => expect(sites.isReady).toBe(false));
  held.open();
  await stopped;
  expect([seen, (await cluster.get(Site, "a")).status]).toEqual([["a"], { turns: 1 }]);
});

it("aborts every call of the context's client after the grace period", async () => {
  const box = await newSandbox();
  const { cluster, faults } = await faultyConnection(box);
  const object = await box.cluster.apply(site("a"));
  let outcomes: Promise<PromiseSettledResult<unknown>[]>;
  const running = start(
    controller(cluster, Site, {
      reconcile(_, { cluster }) {
        faults.hangs = () => true;
        const options = { namespace: cluster.namespace, signal: new AbortController().signal };
        outcomes = Promise.allSettled([
          ...[cluster.get(object), cluster.get(Site, "a"), cluster.get(Site, "a", options), cluster.wait(Site, "a")],
          ...[
            cluster.apply(site("a")),
            cluster.patch(Site, "a", { type: "json", body: [] }),
            cluster.delete(Site, "a"),
          ],
          ...[
            cluster.list(Site).next(),
            cluster.scale(Site, "a", 1),
            cluster.request({ path: "/" }),
            cluster.resources(),
          ],
        ]);
        return outcomes;
      },
    }),
  );
  await eventually(() => expect(outcomes).toBeDefined());
  await running.stop();
  expect((await outcomes).map(({ reason }) => reason.message)).toEqual(
    Array(11).fill("The controller has been stopped."),
  );
});

it("stops while it waits for its first list, and can run again", async () => {
  const box = await newSandbox();
  const { cluster, faults } = await faultyConnection(box);
  const asked = gate();
  faults.hangs = () => !asked.open();
  const sites = controller(cluster, Site, { reconcile() {} });
  const running = start(sites);
  await asked.opened;
  expect(sites.isReady).toBe(false);
  await running.stop();
  faults.hangs = () => false;
  start(sites);
  await eventually(() => expect(sites.isReady).toBe(true));
});

it("answers probes, and is unhealthy while a reconcile ignores its timeout", async () => {
  const { cluster } = await newSandbox();
  const [port] = await freePorts(1);
  const probe = async (path) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
  const [held, reasons] = [gate(), []];
  const sites = controller(cluster, Site, {
    timeoutMs: 10,
    async reconcile(_, { signal }) {
      await once(signal, "abort");
      reasons.push(signal.reason.message);
      await held.opened;
    },
  });
  const running = start(sites, { health: { port, host: "127.0.0.1" }, gracePeriodMs: 100_000 });
  await eventually(async () => expect(await probe("/readyz?verbose")).toBe(200));
  expect([await probe("/healthz"), await probe("/other")]).toEqual([200, 404]);

  await cluster.apply(site("a"));
  await eventually(async () => expect(await probe("/healthz")).toBe(503));
  await cluster.apply(site("a", { size: 2 }));
  const stopped = running.stop();
  await eventually(async () => expect(await probe("/readyz")).toBe(503));
  held.open();
  await stopped;
  expect([reasons, sites.isHealthy]).toEqual([["The reconcile took longer than 10 ms."], true]);
  await expect(probe("/healthz")).rejects.toThrow();
});
