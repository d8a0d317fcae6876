import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isForbidden } from "@kubewright/client";
import { ConfigMap, Namespace } from "@kubewright/core-v1";
import { expect, it, onTestFinished } from "vitest";
import { createCache } from "../src/index.js";
import { eventually, faultyConnection, newSandbox, Site, site } from "./support/operator.js";

const key = (name) => ({ name, namespace: "default" });
const names = (objects) => objects.map(({ metadata }) => metadata.name).sort();
const indexes = { content: ({ spec }) => spec.content?.split(",") };

function cacheOf(cluster) {
  const log = [];
  const cache = createCache(cluster, { onLog: (entry) => log.push(entry) });
  onTestFinished(() => cache.close());
  return { cache, log };
}

it("syncs, follows changes, and keeps its indexes", async () => {
  const { cluster } = await newSandbox();
  await cluster.apply(site("a", { content: "x,y" }));
  await cluster.apply(site("b", { content: "y" }, { namespace: "kube-public" }));
  const { cache } = cacheOf(cluster);
  const sites = cache.watch(Site, { indexes });
  await sites.synced;
  expect([names(sites.list()), names(sites.byIndex("content", "y"))]).toEqual([
    ["a", "b"],
    ["a", "b"],
  ]);
  expect(() => Object.assign(sites.get(key("a")).spec, { size: 9 })).toThrow(TypeError);
  expect(() => sites.get({ name: "a" })).toThrow("namespace");
  expect(() => sites.byIndex("owner", "x")).toThrow('no index "owner"');

  const changes = [];
  sites.subscribe((before, after) => changes.push([before?.spec.content, after?.spec.content]));
  await cluster.apply(site("a", { content: "z" }));
  await cluster.delete(Site, "b", { namespace: "kube-public" });
  await eventually(() =>
    expect(changes).toEqual([
      ["x,y", "z"],
      ["y", undefined],
    ]),
  );
  expect(["x", "y", "z"].map((value) => names(sites.byIndex("content", value)))).toEqual([[], [], ["a"]]);
  cache.close();
  expect(() => sites.list()).toThrow("closed");
});

it("shares one watch for each kind and selection, and indexes what it already holds", async () => {
  const box = await newSandbox();
  await box.cluster.apply(site("a", { content: "x" }));
  const { cache } = cacheOf(box.cluster);
  const [all, some, namespaces] = [
    cache.watch(Site),
    cache.watch(Site, { labelSelector: "a=b" }),
    cache.watch(Namespace),
  ];
  await Promise.all([all.synced, some.synced, namespaces.synced]);
  expect(cache.watch(Site, { indexes })).toBe(all);
  expect([names(all.byIndex("content", "x")), some.list()]).toEqual([["a"], []]);
  expect(namespaces.get(key("default")).kind).toBe("Namespace");
  expect(() => cache.watch(Site, { indexes: { content: () => "" } })).toThrow("another function");
  await eventually(() => expect(box.requests.filter(({ path }) => /sites.*watch=true/.test(path))).toHaveLength(2));
});

it("holds each object once: no earlier state stays in memory", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const { cluster } = await newSandbox();
  for (const name of "abcde") await cluster.apply(site(name));
  const sites = cacheOf(cluster).cache.watch(Site, { indexes });
  await sites.synced;
  const earlier = sites.list().map((object) => new WeakRef(object));
  for (const name of "edcba") await cluster.apply(site(name, { size: 2 }));
  await cluster.apply(site("last"));
  await eventually(() => expect(sites.get(key("last"))).toBeDefined());
  await new Promise((resolve) => setImmediate(resolve));
  collect();
  // The loops that pass events on may each keep their last one.
  expect(earlier.slice(0, -1).filter((reference) => reference.deref())).toEqual([]);
});

it("makes up for what it missed before a 410", async () => {
  const box = await newSandbox();
  for (const name of ["gone", "reborn", "same"]) await box.cluster.apply(site(name, { content: "old" }));
  const { cluster, faults } = await faultyConnection(box);
  const resume = faults.holdWatches();
  const { cache, log } = cacheOf(cluster);
  const sites = cache.watch(Site, { indexes });
  await sites.synced;
  for (const name of ["gone", "reborn"]) await box.cluster.delete(Site, name);
  await box.cluster.apply(site("reborn", { content: "new" }));
  box.compact();
  resume();
  await eventually(() => expect(names(sites.byIndex("content", "new"))).toEqual(["reborn"]));
  expect(names(sites.byIndex("content", "old"))).toEqual(["same"]);
  expect(log).toMatchObject([{ level: "warn", error: { status: { code: 410 } } }]);
});

it("logs what an index or a listener throws, and goes on", async () => {
  const { cluster } = await newSandbox();
  const { cache, log } = cacheOf(cluster);
  const sites = cache.watch(Site, { indexes: { length: ({ spec }) => String(spec.content.length) } });
  sites.subscribe(async (_, after) => after.spec.content.length);
  await cluster.apply(site("bad"));
  await cluster.apply(site("good", { content: "x" }));
  await eventually(() => expect(names(sites.byIndex("length", "1"))).toEqual(["good"]));
  expect([names(sites.list()), log.map(({ error }) => error.name)]).toEqual([
    ["bad", "good"],
    ["TypeError", "TypeError"],
  ]);
});

it("does not pass for empty when it cannot list", async () => {
  const box = await newSandbox();
  box.failNext({ status: 403, path: "/configmaps" });
  const { cache, log } = cacheOf(box.cluster);
  const maps = cache.watch(ConfigMap);
  await expect(maps.synced).rejects.toSatisfy(isForbidden);
  expect(() => maps.list()).toThrow(log[0].error);
});
