/** Sends one sequence to the server and to a new sandbox, up to the first step on which they differ. */
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { sandbox } from "@kubewright/sandbox";
import type { Connection } from "@kubewright/servers";
import type { JsonObject } from "../json.js";
import { collectionPath, resourceOf } from "../server/resource.js";
import type { Subject } from "../subject.js";
import { differences } from "./observation.js";
import { inMemory, overNetwork, Side } from "./side.js";
import type { Step } from "./step.js";

export interface Stage {
  readonly server: Connection;
  readonly release: number;
  readonly subject: Subject;
  readonly namespace: string;
  readonly name: string;
}

export interface Played {
  readonly steps: readonly Step[];
  /** The server's status for each step. */
  readonly statuses: readonly number[];
  /** About the last step; empty if all agreed. */
  readonly differences: readonly string[];
}

/** As the tester's server is set up: it has no controller manager, and judges no object by others. */
const LIKE_THE_SERVER = {
  disableAdmissionPlugins: ["ServiceAccount", "Priority", "RuntimeClass", "PodSecurity"],
  disableControllers: [
    "garbage-collector-controller",
    "namespace-controller",
    "resourcequota-controller",
    "persistentvolume-protection-controller",
    "persistentvolumeclaim-protection-controller",
    "volumeattributesclass-protection-controller",
  ],
};

/** The server's own controllers write these in steps of their choosing, so only where they end is compared. */
const SETTLING = ["CustomResourceDefinition", "FlowSchema", "APIService"];
const PATIENCE_MS = 5000;

type Next = (live: JsonObject | undefined, index: number) => Step | undefined;

export async function play({ server, release, subject, namespace, name }: Stage, next: Next): Promise<Played> {
  const { kind, crd } = subject;
  const objects = [{ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } }, ...(crd ? [crd] : [])];
  const box = await sandbox({ ...LIKE_THE_SERVER, kubernetesVersion: `1.${release}`, objects });
  const settles = SETTLING.includes(kind.kind);
  const sideOf = (transport: ReturnType<typeof inMemory>) =>
    new Side(transport, collectionPath(kind, namespace), name, settles);
  const [real, model] = [sideOf(overNetwork(server)), sideOf(inMemory(box))];
  const steps: Step[] = [];
  const statuses: number[] = [];
  let live: JsonObject | undefined;
  try {
    if (!settles) await Promise.all([real.watch(), model.watch()]);
    for (let step = next(live, 0); step; step = next(live, steps.length)) {
      steps.push(step);
      const [{ message, ...expected }, { message: own, ...got }] = await Promise.all([
        real.send(step),
        model.send(step),
      ]);
      statuses.push(expected.status);
      const found = differences(expected, got);
      if (found.length > 0) {
        const said = [message && `the server says: ${message}`, own && `the sandbox says: ${own}`];
        const lines = expected.status === got.status ? found : found.slice(0, 1);
        return { steps, statuses, differences: [...lines, ...said.filter(Boolean).map(String)] };
      }
      const after = await (settles ? compareSettled(real, model) : compareEvents(real, model, live));
      if (after.differences.length > 0) return { steps, statuses, differences: after.differences };
      live = after.live;
    }
    return { steps, statuses, differences: [] };
  } finally {
    real.close();
    model.close();
    await box.close();
    await removeFrom(server, subject, namespace, name);
  }
}

async function removeFrom(server: Connection, { kind }: Subject, namespace: string, name: string): Promise<void> {
  const resource = resourceOf(server, kind, namespace);
  await resource.remove(name);
  for (let tries = 0; SETTLING.includes(kind.kind) && tries < 100; tries++) {
    if ((await resource.get(name)).status === 404) return;
    await sleep(50);
  }
}

interface Aftermath {
  readonly differences: string[];
  readonly live: JsonObject | undefined;
}

async function compareEvents(real: Side, model: Side, live: JsonObject | undefined): Promise<Aftermath> {
  await setImmediate();
  const deadline = Date.now() + PATIENCE_MS;
  while (real.events.length < model.events.length && Date.now() < deadline) await sleep(2);
  const [expected, got] = [real.takeEvents(), model.takeEvents()];
  const last = got.at(-1);
  return {
    differences: differences(expected, got, ["events"]),
    live: last ? (last.type === "DELETED" ? undefined : last.object) : live,
  };
}

async function compareSettled(real: Side, model: Side): Promise<Aftermath> {
  const read = async (side: Side) => (await side.send({ method: "GET", target: "object", query: {} })).body;
  const got = await read(model);
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = differences(await read(real), got, ["stored"]);
    if (found.length === 0 || Date.now() > deadline)
      return { differences: found, live: got.metadata ? got : undefined };
    await sleep(20);
  }
}
