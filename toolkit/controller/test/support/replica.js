// One replica of the operator in convergence.live.test.ts. It notes in a journal, which all replicas share, what it does.
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@kubewright/client";
import { controller } from "@kubewright/controller";
import { ConfigMap } from "@kubewright/core-v1";

const { kubeconfig, watching, journal, hold } = JSON.parse(process.argv[2]);
const note = (entry) => appendFileSync(journal, `${JSON.stringify({ pid: process.pid, ...entry })}\n`);

const noted = (type, work) => async (site, context) => {
  const { name } = site.metadata;
  note({ type: "start", name });
  try {
    while (existsSync(hold)) await sleep(20, undefined, { signal: context.signal });
    await work(site, context);
    note({ type, name });
  } finally {
    note({ type: "end", name });
  }
};

// Only the watches go through the test's gateway.
const [direct, throughGateway] = [await connect({ kubeconfig }), await connect(watching)];
const cluster = new Proxy(direct, {
  get(_, name) {
    const from = name === "watch" ? throughGateway : direct;
    return typeof from[name] === "function" ? from[name].bind(from) : from[name];
  },
});

const stop = new AbortController();
process.once("SIGTERM", () => stop.abort());
process.once("disconnect", () => process.exit(1));
process.channel.unref();

const Site = { apiVersion: "example.com/v1", kind: "Site", plural: "sites", namespaced: true };
await controller(cluster, Site, {
  owns: [ConfigMap],
  backoff: { longestMs: 2000 },
  finalizer: { name: "example.com/cleanup", finalize: noted("finalized", () => {}) },
  reconcile: noted("reconciled", async ({ metadata: { name }, spec }, { cluster, own, setStatus, condition }) => {
    await cluster.apply(own(ConfigMap.create({ metadata: { name }, data: { size: String(spec.size) } })));
    await setStatus({ conditions: [condition({ type: "Ready", status: "True", reason: "Sized" })] });
  }),
}).run({
  signal: stop.signal,
  leaderElection: { name: "sites" },
  onLog: ({ message, error }) => note({ type: "log", message, code: error?.status?.code, error: error?.message }),
});
