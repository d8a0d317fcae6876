import { connect } from "@kubewright/client";
import { Namespace } from "@kubewright/core-v1";
import { defineCustomResource } from "@kubewright/crd/define";
import { startApiServer } from "@kubewright/servers";
import * as z from "zod";
import { interleave, medians, program, runNode } from "../measure.js";
import type { Pass, PassResult } from "../programs/reconcile-all.js";
import type { Row } from "../row.js";

const [FEW, MANY] = [1000, 10_000];
const WRITERS = 16;

const Site = defineCustomResource({
  group: "example.com",
  version: "v1",
  names: { kind: "Site", plural: "sites" },
  spec: z.object({ image: z.string(), replicas: z.int32().default(1), hosts: z.array(z.string()) }),
  status: z.object({ round: z.int32() }),
});

const namespaceOf = (objects: number) => `holds-${objects}`;

async function store(kubeconfig: string, objects: number): Promise<void> {
  const namespace = namespaceOf(objects);
  const cluster = await connect({ kubeconfig, namespace });
  await cluster.applyAll([Site.definition, Namespace.create({ metadata: { name: namespace } })]);
  const names = Array.from({ length: objects }, (_, index) => `site-${index}`).values();
  async function write(): Promise<void> {
    for (const name of names) {
      const spec = { image: `example.com/${name}:1`, hosts: [`${name}.example.com`] };
      await cluster.create(Site.create({ metadata: { name, labels: { app: name } }, spec }));
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, write));
}

/** Two new processes: the first writes every status, and the second finds each as it should be. */
function twoPasses(kubeconfig: string, objects: number, round: number) {
  const { apiVersion, kind, plural, namespaced } = Site;
  const namespace = namespaceOf(objects);
  const pass: Pass = { kubeconfig, kind: { apiVersion, kind, plural, namespaced }, namespace, objects, round };
  const run = () => {
    const { stdout, peakBytes } = runNode("--expose-gc", program("reconcile-all.js"), JSON.stringify(pass));
    return { ...(JSON.parse(stdout) as PassResult), peakBytes };
  };
  return { writing: run(), settled: run() };
}

export const controllerAtScale: Row = async ({ rounds = 3 }) => {
  const server = await startApiServer();
  try {
    for (const objects of [FEW, MANY]) await store(server.kubeconfig, objects);
    let round = 0;
    const samples = interleave(rounds, {
      ours: () => twoPasses(server.kubeconfig, MANY, ++round),
      theirs: () => twoPasses(server.kubeconfig, FEW, ++round),
    });
    const against = "1,000 objects";
    const rate = { against, unit: "per second" } as const;
    const memory = { against, unit: "bytes" } as const;
    return [
      {
        ...rate,
        work: "Reconcile 10,000 objects, writing each status",
        ...medians(samples, (one) => one.writing.perSecond),
      },
      { ...rate, work: "Reconcile 10,000 that need no write", ...medians(samples, (one) => one.settled.perSecond) },
      {
        ...memory,
        work: "The heap that a controller of 10,000 holds",
        ...medians(samples, (one) => one.writing.heapBytes),
      },
      { ...memory, work: "The peak memory of its process", ...medians(samples, (one) => one.writing.peakBytes) },
    ];
  } finally {
    await server.stop();
  }
};
