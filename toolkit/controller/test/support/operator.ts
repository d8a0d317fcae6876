import { connect } from "@kubewright/client";
import { defineCustomResource } from "@kubewright/crd/define";
import { ConditionSchema } from "@kubewright/meta-v1";
import { sandbox } from "@kubewright/sandbox";
import { onTestFinished, vi } from "vitest";
import * as z from "zod";

export const Site = defineCustomResource({
  group: "example.com",
  version: "v1",
  names: { kind: "Site", plural: "sites" },
  spec: z.object({ size: z.int32().default(1), content: z.string().optional() }),
  status: z.object({ turns: z.int32(), conditions: z.array(ConditionSchema) }).partial(),
});

export const site = (name, spec = {}, metadata = {}) => Site.create({ metadata: { name, ...metadata }, spec });

/** Waits for as long as a loaded machine may need. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** A promise that the test settles. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

export async function newSandbox() {
  const box = await sandbox({ kubernetesVersion: "1.34", objects: [Site.definition] });
  onTestFinished(() => box.close());
  return box;
}

/** A connection of its own, whose watches can be held back and whose requests can be made to hang. */
export async function faultyConnection(box) {
  let held: ReturnType<typeof gate> | undefined;
  const faults = {
    hangs: (_url: string, _method: string): boolean => false,
    holdWatches() {
      held = gate();
      return held.open;
    },
  };
  const cluster = await connect({
    server: box.url,
    async fetch(url, init) {
      if (faults.hangs(url, init.method)) await new Promise(() => {});
      if (!url.includes("watch=true")) return box.fetch(url, init);
      await held?.opened;
      const response = await box.fetch(url, init);
      const delayed = new TransformStream({
        async transform(chunk, stream) {
          await held?.opened;
          stream.enqueue(chunk);
        },
      });
      return new Response(response.body.pipeThrough(delayed), response);
    },
  });
  return { cluster, faults };
}

/** Runs a controller until the test ends, and keeps what it logs and reports. */
export function start(runnable, options = {}) {
  const stopping = new AbortController();
  const [log, reports] = [[], []];
  const hooks = { onLog: (entry) => log.push(entry), onReconciled: (report) => reports.push(report) };
  const ended = runnable.run({ signal: stopping.signal, gracePeriodMs: 0, ...hooks, ...options });
  const settled = ended.catch(() => {});
  const stop = () => {
    stopping.abort();
    return ended;
  };
  onTestFinished(() => {
    stopping.abort();
    return settled;
  });
  const errors = () =>
    log.filter(({ level }) => level === "error").map(({ error, message }) => error?.message ?? message);
  return { log, reports, errors, ended, stop };
}

let markers = 0;

/** Returns when a controller that runs one turn at a time has dealt with every earlier change to its kind. */
export async function drained(cluster, { reports }, make = site) {
  // A turn can cause one more, so twice.
  for (let round = 0; round < 2; round++) {
    const name = `marker-${++markers}`;
    await cluster.create(make(name));
    await eventually(() => reports.find(({ key }) => key === `default/${name}`).key);
  }
}
