import { once } from "node:events";
import type { Sandbox } from "@kubewright/sandbox";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { LEASES } from "../src/election/lease.js";
import { controller } from "../src/index.js";
import { faultyConnection, gate, newSandbox, Site, site, start } from "./support/operator.js";

// The tests move the clock, so that they run with the default times whatever the machine's load.
vi.mock("node:timers/promises", () => ({
  setTimeout: (ms, _, { signal }) =>
    new Promise((resolve, reject) => {
      if (signal.aborted) return reject(signal.reason);
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort, { once: true });
      setTimeout(() => resolve(signal.removeEventListener("abort", abort)), ms);
    }),
}));

let box: Sandbox;
beforeEach(async () => {
  box = await newSandbox();
  await box.cluster.apply(site("a"));
  // Loads what the sandbox loads on demand, which the clock would not wait for.
  await box.cluster.create({ ...LEASE, metadata: { name: "warm" } });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
});
afterEach(async () => {
  vi.restoreAllMocks();
  const stopped = Promise.allSettled(replicas.splice(0).map((one) => one.stop()));
  await pass(20);
  await stopped;
  vi.useRealTimers();
});

const LEASE = { apiVersion: LEASES.apiVersion, kind: LEASES.kind, metadata: { name: "sites" } };
const replicas = [];
const lease = async () => (await box.cluster.get(LEASE)).spec;
const isLease = (url) => url.includes("/leases");

async function pass(seconds) {
  for (let step = 0; step < seconds * 10; step++) {
    await vi.advanceTimersByTimeAsync(100);
    await new Promise((resolve) => setImmediate(resolve));
  }
}

/** A replica whose one reconcile lasts until its signal aborts, with the times at which each began and ended. */
async function replica(reconcile = (_, { signal }) => once(signal, "abort"), options = {}) {
  const { cluster, faults } = await faultyConnection(box);
  const spans = [];
  const sites = controller(cluster, Site, {
    async reconcile(object, context) {
      const span = { from: performance.now(), to: undefined };
      spans.push(span);
      await reconcile(object, context);
      span.to = performance.now();
    },
  });
  const running = { ...start(sites, { leaderElection: { name: "sites" }, ...options }), sites, spans, faults };
  replicas.push(running);
  await pass(1);
  return running;
}

it("has one leader for as long as it renews, and hands over at once when it stops", async () => {
  const [first, second] = [await replica(), await replica()];
  await pass(40);
  expect([first.spans, second.spans]).toMatchObject([[{ to: undefined }], []]);
  expect([first.sites.isReady, second.sites.isReady]).toEqual([true, true]);
  expect(await lease()).toMatchObject({ leaseDurationSeconds: 15, leaseTransitions: 0 });
  await Promise.all([first.stop(), pass(3)]);
  expect([second.spans.length, (await lease()).leaseTransitions, first.errors(), second.errors()]).toEqual([
    1,
    1,
    [],
    [],
  ]);
});

it("stops work before another starts when its requests hang, and stands by again", async () => {
  const [first, second] = [await replica(), await replica()];
  first.faults.hangs = isLease;
  await pass(25);
  expect(second.spans[0].from - first.spans[0].to).toBeGreaterThanOrEqual(5000);
  expect(first.errors()).toContain("Lost the Lease default/sites: it was not renewed in time");
  expect(first.sites.isReady).toBe(false);
  first.faults.hangs = () => false;
  await Promise.all([second.stop(), pass(10)]);
  expect(first.spans).toHaveLength(2);
});

it("keeps the Lease through one request that hangs, a conflict and a failure", async () => {
  const first = await replica();
  let requests = 0;
  first.faults.hangs = (url) => isLease(url) && ++requests === 1;
  await pass(12);
  box.failNext({ status: 409, method: "PUT", times: 2 });
  await pass(8);
  box.failNext({ status: 403, method: "PUT" });
  await pass(12);
  expect([first.spans, first.errors().length]).toMatchObject([[{ to: undefined }], 2]);
});

it.each(["2000", "2999"])("goes by its own clock and the Lease's duration, not by a renewal in %s", async (year) => {
  const spec = { holderIdentity: "other", leaseDurationSeconds: 30, renewTime: `${year}-01-01T00:00:00.000000Z` };
  await box.cluster.create({ ...LEASE, spec });
  const { spans } = await replica();
  await pass(28);
  expect(spans).toEqual([]);
  await pass(5);
  expect(spans).toHaveLength(1);
});

it("does not take a deleted Lease from under its holder", async () => {
  const [first, second] = [await replica(), await replica()];
  first.faults.hangs = isLease;
  await box.cluster.delete(LEASE);
  await pass(25);
  expect(second.spans[0].from).toBeGreaterThan(first.spans[0].to);
});

it("stops at its next renewal when another has taken the Lease", async () => {
  const first = await replica();
  await box.cluster.patch(LEASES, "sites", { type: "merge", body: { spec: { holderIdentity: "other" } } });
  await pass(2);
  expect([first.spans[0].to, first.errors()]).toEqual([
    expect.any(Number),
    ["Lost the Lease default/sites: another has taken it"],
  ]);
  await Promise.all([first.stop(), pass(1)]);
  expect((await lease()).holderIdentity).toBe("other");
});

it("sends nothing more after a blocked event loop, although no timer has fired", async () => {
  const held = gate();
  const first = await replica((_, { setStatus }) => held.opened.then(() => setStatus({ turns: 1 })));
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 10_000);
  held.open();
  await new Promise((resolve) => setImmediate(resolve));
  expect(first.errors()).toContain("Lost the Lease default/sites: it was not renewed in time.");
  expect((await box.cluster.get(Site, "a")).status).toBeUndefined();
});

it("rejects before another starts if a reconcile ignores its signal", async () => {
  const [first, second] = [await replica(() => new Promise(() => {})), await replica()];
  const rejectedAt = first.ended.catch(() => performance.now());
  first.faults.hangs = isLease;
  await pass(25);
  await expect(first.ended).rejects.toThrow("The reconcile of Site default/a goes on despite its signal");
  expect(second.spans[0].from - (await rejectedAt)).toBeGreaterThanOrEqual(2500);
});

it("renews all through a stop, and does not give up the Lease over a reconcile that goes on", async () => {
  const [first, second] = [await replica(() => new Promise(() => {}), { gracePeriodMs: 30_000 }), await replica()];
  const stopped = expect(first.stop()).rejects.toThrow("goes on despite its signal");
  await pass(40);
  await stopped;
  expect(second.spans).toEqual([]);
  await expect(first.sites.run()).rejects.toThrow("already running");
});

it.each([
  [{ name: "No Name" }, "leaderElection.name"],
  [{ name: "sites", leaseDurationMs: 10_000 }, "more than renewDeadlineMs"],
  [{ name: "sites", retryPeriodMs: 0 }, "retryPeriodMs must be"],
])("refuses %o", async (leaderElection, message) => {
  await expect(controller(box.cluster, Site, { reconcile() {} }).run({ leaderElection })).rejects.toThrow(message);
});
