import { ConfigMap, Event, Namespace, Secret, Service } from "@kubewright/core-v1";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { controller, related, runControllers, type Store } from "../src/index.js";
import { drained, eventually, faultyConnection, gate, newSandbox, Site, site, start } from "./support/operator.js";

const configMap = (name, data = {}, metadata = {}) => ConfigMap.create({ metadata: { name, ...metadata }, data });
const merge = (body) => ({ type: "merge", body });
const isOurs = ({ metadata }) => metadata.name.length === 1;

/** Runs a controller one turn at a time, and keeps the objects with one-letter names that it is given. */
function recording(cluster, kind, { reconcile = () => {}, ...options } = {}, runOptions = {}) {
  const seen = [];
  const running = start(
    controller(cluster, kind, {
      concurrency: 1,
      ...options,
      reconcile(object, context) {
        if (!isOurs(object)) return undefined;
        seen.push(object);
        return reconcile(object, context);
      },
    }),
    runOptions,
  );
  return { ...running, seen, turns: (count) => eventually(() => expect(seen).toHaveLength(count)) };
}

describe("what gives a turn", () => {
  it("is not a status, however it is written", async () => {
    const { cluster } = await newSandbox();
    let turns = 0;
    const running = recording(cluster, Site, {
      async reconcile(_, { setStatus }) {
        await setStatus({ turns: ++turns });
        await cluster.patch(Site, "a", merge({ status: { turns: ++turns } }), { subresource: "status" });
      },
    });
    await cluster.apply(site("a"));
    await drained(cluster, running);
    expect([turns, running.errors()]).toEqual([2, []]);
  });

  it("is not a status that moves the generation, where there is no subresource", async () => {
    const { cluster } = await newSandbox();
    const definition = structuredClone(Site.definition);
    delete definition.spec.versions[0].subresources;
    await cluster.replace({ ...(await cluster.get(definition)), spec: definition.spec });
    const running = recording(cluster, await cluster.resource("example.com/v1", "Site"), {
      reconcile: ({ metadata }) =>
        cluster.patch(Site, "a", merge({ status: { turns: metadata.generation } }), { validate: false }),
    });
    await cluster.apply(site("a"));
    await drained(cluster, running);
    expect([running.seen.length, (await cluster.get(Site, "a")).metadata.generation]).toEqual([1, 2]);
  });

  it("is a status that is said to matter, or of which that cannot be told", async () => {
    const { cluster } = await newSandbox();
    const running = recording(cluster, Site, {
      statusMatters: (before, after) => after.status.turns > before.status.turns,
    });
    await cluster.apply(site("a"));
    for (const turns of [2, 1, 3]) {
      await drained(cluster, running);
      await cluster.patch(Site, "a", merge({ status: { turns } }), { subresource: "status" });
    }
    await drained(cluster, running);
    expect(running.seen.map(({ status }) => status?.turns)).toEqual([undefined, 2, 3]);
    expect(running.log).toMatchObject([{ message: "statusMatters failed", key: "default/a" }]);
  });

  it("is any other change, also to a kind without a generation", async () => {
    const { cluster } = await newSandbox();
    const forgotten = [];
    const running = recording(cluster, ConfigMap, { forget: ({ metadata }) => forgotten.push(metadata.uid) });
    const { metadata } = await cluster.apply(configMap("a"));
    const changes = [{ labels: { a: "b" } }, { annotations: { a: "b" } }, { finalizers: ["example.com/hold"] }];
    for (const [index, body] of [{ data: { a: "b" } }, ...changes.map((metadata) => ({ metadata }))].entries()) {
      await running.turns(index + 1);
      await cluster.patch(ConfigMap, "a", merge(body));
    }
    await running.turns(5);
    await cluster.delete(ConfigMap, "a");
    await running.turns(6);
    expect(running.seen[5].metadata.deletionTimestamp).toBeDefined();
    await cluster.patch(ConfigMap, "a", merge({ metadata: { finalizers: null } }));
    await eventually(() => expect(forgotten).toEqual([metadata.uid]));
  });

  it("is a change that a 410 hid: one that was undone, or a new object of the same name", async () => {
    const box = await newSandbox();
    const { cluster, faults } = await faultyConnection(box);
    await box.cluster.apply(site("a"));
    const first = await box.cluster.apply(site("b"));
    const resume = faults.holdWatches();
    const order = [];
    const running = recording(cluster, Site, {
      reconcile: ({ metadata }) =>
        order.push(`${metadata.name} ${metadata.generation} ${metadata.uid === first.metadata.uid}`),
      forget: ({ metadata }) => order.push(`forget ${metadata.name}`),
    });
    await running.turns(2);
    for (const size of [2, 1]) await box.cluster.apply(site("a", { size }));
    await box.cluster.delete(first);
    await box.cluster.apply(site("b"));
    box.compact();
    resume();
    await running.turns(4);
    expect(order).toEqual(["a 1 false", "b 1 true", "forget b", "b 1 false", "a 3 false"]);
  });

  it("is a change during a turn, once however many there are", async () => {
    const { cluster } = await newSandbox();
    const held = gate();
    let store: Store<unknown>;
    const running = recording(cluster, Site, {
      reconcile(_, { cached }) {
        store = cached(Site);
        return held.opened;
      },
    });
    await cluster.apply(site("a"));
    await running.turns(1);
    for (const size of [2, 3, 4]) await cluster.apply(site("a", { size }));
    await eventually(() => expect(store.list()[0].spec.size).toBe(4));
    held.open();
    await drained(cluster, running);
    expect(running.seen.map(({ spec }) => spec.size)).toEqual([1, 4]);
  });

  it("is limited to the selection", async () => {
    const { cluster } = await newSandbox();
    const labels = { tier: "web" };
    await cluster.applyAll([site("a"), site("b", {}, { labels }), site("c", {}, { labels, namespace: "kube-public" })]);
    const running = recording(cluster, Site, { namespace: "default", labelSelector: "tier=web" });
    await drained(cluster, running, (name) => site(name, {}, { labels }));
    expect(running.seen.map(({ metadata }) => metadata.name)).toEqual(["b"]);
  });
});

describe("a cache that lags", () => {
  it("never shows a turn less than the one before has written", async () => {
    const box = await newSandbox();
    const { cluster, faults } = await faultyConnection(box);
    await box.cluster.apply(site("a"));
    const resume = faults.holdWatches();
    const running = recording(cluster, Site, {
      async reconcile({ status }, { setStatus, requeueAfter }) {
        const turns = (status?.turns ?? 0) + 1;
        await setStatus({ turns });
        if (turns < 20) requeueAfter(0);
      },
    });
    await eventually(() =>
      expect(box.requests).toContainEqual(
        expect.objectContaining({ method: "GET", path: expect.stringMatching(/sites\/a$/) }),
      ),
    );
    expect(running.seen).toHaveLength(1);
    // The new list passes over the version that was written.
    await box.cluster.patch(Site, "a", merge({ status: { conditions: [] } }), { subresource: "status" });
    box.compact();
    resume();
    await running.turns(20);
    await drained(box.cluster, running);
    expect(running.seen.map(({ status }) => status?.turns ?? 0)).toEqual([...Array(20).keys()]);
  });

  it("does not hold up a turn for a write that failed", async () => {
    const box = await newSandbox();
    box.failNext({ status: 403, path: "/sites/a/status" });
    await box.cluster.apply(site("a"));
    const running = recording(box.cluster, Site, { reconcile: (_, { setStatus }) => setStatus({ turns: 1 }) });
    await box.cluster.wait(Site, "a", { until: ({ status }) => status?.turns === 1 });
    expect([running.seen.length, running.errors().length]).toEqual([2, 1]);
  });

  it("does not put the status of a deleted object on its successor", async () => {
    const { cluster } = await newSandbox();
    await cluster.apply(site("a"));
    const running = recording(cluster, Site, {
      async reconcile({ spec }, { setStatus }) {
        if (spec.size === 2) return;
        await cluster.delete(Site, "a");
        await cluster.apply(site("a", { size: 2 }));
        await setStatus({ turns: 1 });
      },
    });
    await eventually(() => expect(running.seen.at(-1).spec.size).toBe(2));
    expect([(await cluster.get(Site, "a")).status, running.errors()]).toEqual([undefined, []]);
  });

  it("writes the status of an object that has changed meanwhile, for the generation that was seen", async () => {
    const { cluster } = await newSandbox();
    await cluster.apply(site("a"));
    const running = recording(cluster, Site, {
      async reconcile({ spec }, { setStatus, condition }) {
        if (spec.size === 2) return;
        await cluster.apply(site("a", { size: 2 }));
        await setStatus({ turns: 1 });
        await setStatus({ conditions: [condition({ type: "Ready", status: "True", reason: "Up" })] });
      },
    });
    await running.turns(2);
    expect((await cluster.get(Site, "a")).status).toEqual({
      conditions: [expect.objectContaining({ observedGeneration: 1 })],
    });
  });
});

describe("a failure", () => {
  it("is logged and tried again after doubling waits, while other objects go on", async () => {
    const { cluster } = await newSandbox();
    const timers = vi.spyOn(globalThis, "setTimeout");
    vi.spyOn(Math, "random").mockReturnValue(0);
    onTestFinished(() => void vi.restoreAllMocks());
    const waits = () => timers.mock.calls.map(([, ms]) => ms).filter((ms) => ms % 1 === 0.25 || ms % 1 === 0.5);
    const running = recording(cluster, Site, {
      backoff: { firstMs: 1.25, longestMs: 4.5 },
      reconcile() {
        if (running.seen.length !== 5 && running.seen.length !== 7) throw "not an Error";
      },
    });
    await cluster.apply(site("a"));
    await running.turns(5);
    await cluster.apply(site("a", { size: 2 }));
    await running.turns(7);
    expect(waits()).toEqual([1.25, 2.5, 4.5, 4.5, 1.25]);
    expect(running.log[0]).toMatchObject({ controller: "site-controller", key: "default/a", error: "not an Error" });
    expect(running.reports.slice(0, 6).map(({ failed }) => failed)).toEqual([true, true, true, true, false, true]);
  });

  it("of a mapper or a hook is told, and stops nothing", async () => {
    const { cluster } = await newSandbox();
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => printed.mockRestore());
    const fail = (message) => () => Promise.reject(new Error(message));
    const watches = [related(ConfigMap, ({ data }) => [{ name: data.site.trim() }])];
    const running = recording(cluster, Site, { watches }, { onLog: fail("no log"), onReconciled: fail("no metrics") });
    await cluster.apply(site("a"));
    await running.turns(1);
    await cluster.apply(configMap("bad", { other: "a" }));
    await cluster.apply(configMap("good", { site: "a" }));
    await running.turns(2);
    for (const text of ["no log", "no metrics", "ConfigMap default/bad"])
      expect(String(printed.mock.calls)).toContain(text);
  });

  it("to list a kind ends the run", async () => {
    const box = await newSandbox();
    box.failNext({ status: 403, path: "/secrets" });
    await box.cluster.apply(site("a"));
    const running = recording(box.cluster, Site, { owns: [Secret] });
    await expect(running.ended).rejects.toMatchObject({ name: "ForbiddenError" });
    expect(running.seen).toEqual([]);
  });
});

describe("related kinds", () => {
  it("an owned object is put back, and goes with its owner even in the foreground", async () => {
    const { cluster } = await newSandbox();
    const running = recording(cluster, Site, {
      owns: [ConfigMap],
      reconcile: (_, { own }) => cluster.apply(own(configMap("page", { a: "1" })), { force: true }),
    });
    const { metadata } = await cluster.apply(site("a"));
    const isRight = { until: ({ data }) => data.a === "1" };
    expect((await cluster.wait(ConfigMap, "page", isRight)).metadata.ownerReferences).toEqual([
      {
        apiVersion: "example.com/v1",
        kind: "Site",
        name: "a",
        uid: metadata.uid,
        controller: true,
        blockOwnerDeletion: true,
      },
    ]);
    await cluster.patch(ConfigMap, "page", merge({ data: { a: "2" } }));
    await cluster.wait(ConfigMap, "page", isRight);
    await cluster.delete(ConfigMap, "page");
    await cluster.wait(ConfigMap, "page", isRight);

    // The child's finalizer keeps the owner waiting.
    await cluster.patch(ConfigMap, "page", merge({ metadata: { finalizers: ["example.com/hold"] } }));
    await cluster.delete(Site, "a", { propagationPolicy: "Foreground" });
    await drained(cluster, running);
    expect((await cluster.get(Site, "a")).metadata.finalizers).toEqual(["foregroundDeletion"]);
    expect(running.seen.filter(({ metadata }) => metadata.deletionTimestamp)).toEqual([]);
  });

  it("an owner outside namespaces hears of its children, and only of its own", async () => {
    const { cluster } = await newSandbox();
    const running = recording(cluster, Namespace, { owns: [{ kind: ConfigMap, labelSelector: "app" }] });
    const { metadata } = await cluster.apply(Namespace.create({ metadata: { name: "a" } }));
    await running.turns(1);
    const owner = { apiVersion: "v1", kind: "Namespace", name: "a", uid: metadata.uid, controller: true };
    const child = (name, reference, labels = { app: "a" }) =>
      cluster.apply(configMap(name, {}, { labels, ownerReferences: [{ ...owner, ...reference }] }));
    const marker = await cluster.apply(Namespace.create({ metadata: { name: "b" } }));
    await running.turns(2);
    await child("other-group", { apiVersion: "example.com/v1" });
    await child("not-controlled", { controller: false });
    await child("not-selected", {}, {});
    await child("marker", { name: "b", uid: marker.metadata.uid });
    await running.turns(3);
    await child("ours", {});
    await running.turns(4);
    expect(running.seen.map(({ metadata }) => metadata.name)).toEqual(["a", "b", "b", "a"]);
  });

  it("a mapper finds keys by an index, from the old state and the new", async () => {
    const { cluster } = await newSandbox();
    await cluster.applyAll([site("a", { content: "x" }), site("b", { content: "y" }), site("c", { content: "z" })]);
    const read = [];
    const running = recording(cluster, Site, {
      indexes: { content: ({ spec }) => spec.content },
      watches: [
        related(ConfigMap, ({ data }, sites) => sites.byIndex("content", data.for).map(({ metadata }) => metadata)),
      ],
      reconcile({ metadata }, { cached }) {
        read.push(`${metadata.name} ${cached(ConfigMap).get({ name: "page", namespace: "default" })?.data.for}`);
        expect(() => cached(Secret)).toThrow("Secret is not cached");
      },
    });
    await running.turns(3);
    await cluster.apply(configMap("page", { for: "x" }));
    await running.turns(4);
    await cluster.apply(configMap("page", { for: "y" }));
    await running.turns(6);
    expect([read.slice(3), running.errors()]).toEqual([["a x", "a y", "b y"], []]);
  });

  it("own refuses what the cluster would not collect, and keeps a patch a patch", async () => {
    const { cluster } = await newSandbox();
    await cluster.applyAll([site("a"), configMap("page", { a: "1" })]);
    const rival = { apiVersion: "v1", kind: "Pod", name: "p", uid: "1", controller: true };
    const running = recording(cluster, Site, {
      async reconcile(_, { own }) {
        expect(() => own(configMap("x", {}, { namespace: "other" }))).toThrow("only objects in it");
        expect(() => own(Namespace.create({ metadata: { name: "x" } }))).toThrow('Site "a" cannot own Namespace "x"');
        expect(() => own(configMap("x", {}, { ownerReferences: [rival] }))).toThrow('Pod "p" already controls it');
        await cluster.apply(own(own(ConfigMap.patch({ metadata: { name: "page" } }))));
      },
    });
    await drained(cluster, running);
    expect(running.errors()).toEqual([]);
    expect(await cluster.get(ConfigMap, "page")).toMatchObject({
      data: { a: "1" },
      metadata: { ownerReferences: [{ name: "a" }] },
    });
  });

  it("controllers that run together share a watch", async () => {
    const box = await newSandbox();
    const [sites, services] = [Site, Service].map((kind) =>
      controller(box.cluster, kind, { owns: [ConfigMap], reconcile() {} }),
    );
    start({ run: (options) => runControllers([sites, services], options) });
    await eventually(() => expect([sites.isReady, services.isReady]).toEqual([true, true]));
    expect(box.requests.filter(({ path }) => /configmaps\?limit/.test(path))).toHaveLength(1);
    await expect(sites.run()).rejects.toThrow("site-controller is already running");
  });
});

describe("helpers", () => {
  it("the soonest requeue of a turn counts", async () => {
    const { cluster } = await newSandbox();
    await cluster.apply(site("a"));
    const running = recording(cluster, Site, {
      reconcile(_, { requeueAfter }) {
        if (running.seen.length === 1) for (const ms of [1e6, 1, 1e12]) requeueAfter(ms);
      },
    });
    await running.turns(2);
    expect(running.errors()).toEqual([]);
  });

  it("a finalizer is there before the first reconcile, and stays until finalize is done", async () => {
    const box = await newSandbox();
    const { cluster } = box;
    const steps = [];
    const running = recording(cluster, Site, {
      backoff: { firstMs: 1 },
      finalizer: {
        name: "example.com/cleanup",
        async finalize(_, { requeueAfter }) {
          steps.push((await cluster.get(Site, "a")).metadata.finalizers);
          if (steps.length === 1) throw new Error("not yet");
          if (steps.length === 2) return requeueAfter(1);
          // The removal then meets a conflict.
          await cluster.patch(Site, "a", merge({ metadata: { labels: { a: "b" } } }));
        },
      },
    });
    await cluster.create(site("a", {}, { finalizers: ["example.com/other"] }));
    await drained(cluster, running);
    await cluster.delete(Site, "a");
    await cluster.wait(Site, "a", { until: ({ metadata }) => metadata.finalizers.length === 1 });
    await drained(cluster, running);
    const both = ["example.com/other", "example.com/cleanup"];
    expect(running.seen.map(({ metadata }) => metadata.finalizers)).toEqual([both]);
    expect([steps, running.errors()]).toEqual([[both, both, both], ["not yet"]]);
    expect((await cluster.get(Site, "a")).metadata.finalizers).toEqual(["example.com/other"]);
  });

  it("a condition has the generation and keeps its time, and the same status is not sent again", async () => {
    const box = await newSandbox();
    const { cluster } = box;
    const running = recording(cluster, Site, {
      reconcile({ metadata, spec }, { setStatus, condition }) {
        const lastTransitionTime = `200${metadata.generation}-01-01T00:00:00Z`;
        const status = spec.size < 3 ? "True" : "False";
        return setStatus({ conditions: [condition({ type: "Ready", status, reason: "Sized", lastTransitionTime })] });
      },
    });
    const conditions = [];
    for (const manifest of [
      site("a"),
      site("a", { size: 2 }),
      site("a", { size: 3 }),
      site("a", { size: 3 }, { labels: { a: "b" } }),
    ]) {
      await cluster.apply(manifest);
      await drained(cluster, running);
      const [{ observedGeneration, lastTransitionTime }] = (await cluster.get(Site, "a")).status.conditions;
      conditions.push(`${observedGeneration} ${lastTransitionTime.slice(0, 4)}`);
    }
    expect(conditions).toEqual(["1 2001", "2 2001", "3 2003", "3 2003"]);
    expect([running.seen.length, box.requests.filter(({ path }) => path.includes("a/status")).length]).toEqual([4, 3]);
  });

  it("an Event counts its repeats, outlives its expiry, and cannot fail a turn", async () => {
    const box = await newSandbox();
    const { cluster } = box;
    await cluster.apply(site("a"));
    const deployed = { reason: "Deployed", message: "It is up." };
    const running = recording(cluster, Site, {
      async reconcile(_, { event }) {
        box.failNext({ status: 403, path: "/events" });
        for (let count = 0; count < 3; count++) await event(deployed);
        await cluster.deleteMatching(Event, { all: true });
        await event(deployed);
      },
    });
    await drained(cluster, running);
    const events = [];
    for await (const event of cluster.list(Event)) events.push(event);
    expect(events).toMatchObject([
      { ...deployed, type: "Normal", count: 3, involvedObject: { kind: "Site", name: "a" } },
    ]);
    expect(running.log).toMatchObject([{ level: "warn", message: "The Event Deployed was not recorded" }]);
  });
});

it.each([
  ["concurrency must be", { concurrency: 0 }],
  ["backoff.firstMs must be", { backoff: { firstMs: Number.NaN } }],
  ["A finalizer needs", { finalizer: { name: "cleanup", finalize() {} } }],
  ["Expected a kind", { owns: ["ConfigMap"] }],
  ["Expected a kind", { owns: [undefined] }],
  ["what related() gives", { watches: [ConfigMap] }],
  ["reconcile must be", { reconcile: undefined }],
])("refuses bad options: %s", (message, options) => {
  expect(() => controller({}, Site, { reconcile() {}, ...options })).toThrow(message);
});
