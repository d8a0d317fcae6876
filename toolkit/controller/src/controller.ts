import type { Cluster, Resource } from "@kubewright/client";
import { qualifiedName } from "@kubewright/core-utils";
import type { Declaration } from "./loop.js";
import type { ControllerOptions, RunOptions } from "./options.js";
import { ownedBy } from "./related.js";
import { Run } from "./run.js";
import { checkAtLeast } from "./time.js";

export interface Controller {
  /** Whether it has its first lists and works, or stands by and can reach the Lease. `/readyz` says the same. */
  readonly isReady: boolean;
  /** False while a reconcile has run for twice `timeoutMs`. `/healthz` says the same. */
  readonly isHealthy: boolean;
  /**
   * Works until `signal` aborts, and resolves once it has stopped. It rejects if a kind cannot be watched, or if a
   * reconcile outlives its signal. Let that end the process, as nothing else can stop such a reconcile.
   */
  run(options?: RunOptions): Promise<void>;
}

interface State {
  readonly declared: Declaration;
  run?: Run;
  isRunning: boolean;
}

const states = new WeakMap<Controller, State>();

/**
 * Calls `reconcile` for each object of a kind, and again whenever it or something that it depends on changes.
 *
 * @example
 * await controller(cluster, Site, {
 *   owns: [Deployment],
 *   async reconcile(site, { cluster, own }) {
 *     await cluster.apply(own(deploymentOf(site)));
 *   },
 * }).run({ signal });
 */
export function controller<R extends Resource>(cluster: Cluster, kind: R, options: ControllerOptions<R>): Controller {
  const state: State = { declared: declare(cluster, kind, options as never), isRunning: false };
  const self: Controller = {
    get isReady() {
      return state.run?.isReady ?? false;
    },
    get isHealthy() {
      return state.run?.isHealthy ?? true;
    },
    run: (runOptions) => runControllers([self], runOptions),
  };
  states.set(self, state);
  return self;
}

/** Runs controllers as one: with one cache, one Lease and one health server. They must have the same `cluster`. */
export async function runControllers(controllers: readonly Controller[], options: RunOptions = {}): Promise<void> {
  const members = controllers.flatMap((one) => states.get(one) ?? []);
  const cluster = members[0]?.declared.cluster;
  if (!cluster || members.length < controllers.length) throw new TypeError("Expected a list of controllers.");
  for (const [index, { declared, run, isRunning }] of members.entries()) {
    const { name } = declared;
    if (isRunning || run?.isBusy) throw new Error(`${name} is already running.`);
    if (declared.cluster !== cluster) throw new TypeError(`${name} has another cluster than the first controller.`);
    if (members.findIndex((other) => other.declared.name === name) < index)
      throw new TypeError(`Two controllers are called ${name}. Give each a name of its own.`);
  }
  const run = new Run(
    cluster,
    members.map(({ declared }) => declared),
    options,
  );
  for (const member of members) Object.assign(member, { run, isRunning: true });
  await run.untilStopped().finally(() => {
    for (const member of members) member.isRunning = false;
  });
}

function declare(cluster: Cluster, kind: Resource, options: ControllerOptions): Declaration {
  const { reconcile, finalizer, concurrency, timeoutMs, backoff, owns, watches = [] } = options;
  const isKind = (one: Resource | undefined) => typeof one?.plural === "string";
  if (!isKind(kind) || !ownedBy(kind, owns).every((one) => isKind(one.kind)))
    throw new TypeError("Expected a kind, such as ConfigMap, or what cluster.resource() gives.");
  if (!watches.every((one) => isKind(one.kind))) throw new TypeError("watches takes what related() gives.");
  if (typeof reconcile !== "function") throw new TypeError("reconcile must be a function.");
  if (finalizer && !(finalizer.name?.includes("/") && qualifiedName.test(finalizer.name) && finalizer.finalize))
    throw new TypeError('A finalizer needs a name such as "example.com/cleanup", and a function finalize.');
  checkAtLeast(1, {
    concurrency,
    timeoutMs,
    "backoff.firstMs": backoff?.firstMs,
    "backoff.longestMs": backoff?.longestMs,
  });
  return { cluster, kind, options, name: options.name ?? `${kind.kind.toLowerCase()}-controller` };
}
