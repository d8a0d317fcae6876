import { type Sandbox, sandbox } from "@kubewright/sandbox";
import { type ApiServer, startApiServer } from "@kubewright/servers";
import { median, program, runNode } from "../measure.js";
import type { Row } from "../row.js";
import { configMap, deployment } from "../workload/objects.js";

type Send = (method: string, path: string, body: string, type: string) => Promise<number>;

const APPS_PER_ROUND = 250;
const JSON_TYPE = "application/json";
const CONFIG_MAPS = "/api/v1/namespaces/default/configmaps";
const DEPLOYMENTS = "/apis/apps/v1/namespaces/default/deployments";
const against = "kube-apiserver and etcd";

const toServer =
  (server: ApiServer): Send =>
  async (method, path, body, type) =>
    (await server.request(method, path, body, { "content-type": type })).status;

const toSandbox =
  (box: Sandbox): Send =>
  async (method, path, body, type) => {
    const response = await box.fetch(box.url + path, { method, body, headers: { "content-type": type } });
    await response.json();
    return response.status;
  };

function named(object: { metadata?: object }, name: string): string {
  return JSON.stringify({ ...object, metadata: { ...object.metadata, name, namespace: "default" } });
}

/** One after another: for each app a ConfigMap is created and patched, and a Deployment applied and patched. */
async function writesPerSecond(send: Send, round: number): Promise<number> {
  const change = JSON.stringify({ metadata: { labels: { changed: "true" } } });
  const writes = Array.from({ length: APPS_PER_ROUND }, (_, app): Parameters<Send>[] => {
    const name = `round-${round}-${app}`;
    return [
      ["POST", CONFIG_MAPS, named(configMap(app), name), JSON_TYPE],
      ["PATCH", `${CONFIG_MAPS}/${name}`, change, "application/merge-patch+json"],
      [
        "PATCH",
        `${DEPLOYMENTS}/${name}?fieldManager=bench`,
        named(deployment(app), name),
        "application/apply-patch+yaml",
      ],
      ["PATCH", `${DEPLOYMENTS}/${name}`, change, "application/strategic-merge-patch+json"],
    ];
  }).flat();
  const start = performance.now();
  for (const write of writes) {
    const status = await send(...write);
    if (status >= 300) throw new Error(`${write[0]} ${write[1]} gave ${status}`);
  }
  return (1000 * writes.length) / (performance.now() - start);
}

export const sandboxAgainstServer: Row = async ({ rounds = 3 }) => {
  const starts: number[] = [];
  const ours: { first: number; further: number }[] = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    const server = await startApiServer();
    starts.push(performance.now() - start);
    await server.stop();
    ours.push(JSON.parse(runNode(program("sandbox-start.js")).stdout));
  }

  const [server, box] = [await startApiServer(), await sandbox({ kubernetesVersion: "1.34" })];
  const rates = { ours: [] as number[], theirs: [] as number[] };
  try {
    // The first round warms both up.
    for (let round = 0; round <= rounds; round++) {
      rates.theirs.push(await writesPerSecond(toServer(server), round));
      rates.ours.push(await writesPerSecond(toSandbox(box), round));
    }
  } finally {
    await Promise.all([server.stop(), box.close()]);
  }
  const starting = { against, unit: "ms", theirs: median(starts) } as const;
  return [
    {
      ...starting,
      work: "Start a first sandbox, with its import",
      ours: median(ours.map(({ first }) => first)),
    },
    {
      ...starting,
      work: "Start a further one",
      ours: median(ours.map(({ further }) => further)),
    },
    {
      work: "Write, one after another",
      against,
      unit: "per second",
      ours: median(rates.ours.slice(1)),
      theirs: median(rates.theirs.slice(1)),
    },
  ];
};

async function thousandWritesAmong(stored: number, round: number): Promise<number> {
  const objects = Array.from({ length: stored }, (_, index) => JSON.parse(named(configMap(index), `held-${index}`)));
  const box = await sandbox({ kubernetesVersion: "1.34", objects });
  const rate = await writesPerSecond(toSandbox(box), round);
  await box.close();
  return 1_000_000 / rate;
}

export const sandboxAtScale: Row = async ({ rounds = 3 }) => {
  const times = { ours: [] as number[], theirs: [] as number[] };
  for (let round = 0; round < 3; round++) await thousandWritesAmong(1000, round);
  for (let round = 0; round < rounds; round++) {
    times.theirs.push(await thousandWritesAmong(1000, round));
    times.ours.push(await thousandWritesAmong(100_000, round));
  }
  const work = "1,000 writes to a sandbox that holds 100,000 objects";
  return [
    {
      work,
      against: "one that holds 1,000",
      unit: "ms",
      ours: median(times.ours),
      theirs: median(times.theirs),
    },
  ];
};
