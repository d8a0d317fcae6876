import type { Cluster } from "@kubewright/client";
import { SharedCache } from "./cache/cache.js";
import { Elector, type Term } from "./election/elector.js";
import { serveHealth } from "./health.js";
import { type Log, logTo } from "./log.js";
import { type Declaration, Loop } from "./loop.js";
import type { RunOptions } from "./options.js";
import { aborted, checkAtLeast, endsWithin } from "./time.js";

const DEFAULT_GRACE_PERIOD_MS = 10_000;

/** Without a Lease there is one term, which cannot be lost. */
function endlessTerm(): Term {
  return { lost: new AbortController().signal, check() {}, windDownMs: () => 2500, async end() {} };
}

/** Controllers from their start to their stop, through as many terms as leader as that takes. */
export class Run {
  readonly #cluster: Cluster;
  readonly #declarations: readonly Declaration[];
  readonly #options: RunOptions;
  readonly #signal: AbortSignal;
  readonly #log: Log;
  readonly #elector: Elector | undefined;
  #loops: readonly Loop[] = [];
  #state: "standing by" | "syncing" | "working" | "stopping" = "standing by";

  constructor(cluster: Cluster, declarations: readonly Declaration[], options: RunOptions) {
    checkAtLeast(0, { gracePeriodMs: options.gracePeriodMs });
    this.#cluster = cluster;
    this.#declarations = declarations;
    this.#options = options;
    this.#signal = options.signal ?? new AbortController().signal;
    this.#log = logTo(options.onLog);
    this.#elector = options.leaderElection && new Elector(cluster, options.leaderElection, this.#log);
  }

  /** A replica that stands by is ready too, or a rolling update could never finish. */
  get isReady(): boolean {
    return this.#state === "working" || (this.#state === "standing by" && this.#elector?.isInTouch === true);
  }

  get isHealthy(): boolean {
    return !this.#loops.some((loop) => loop.isStuck);
  }

  get isBusy(): boolean {
    return this.#loops.some((loop) => loop.running.length > 0);
  }

  async untilStopped(): Promise<void> {
    const { health } = this.#options;
    if (this.#signal.aborted) return;
    const probes = { "/healthz": () => this.isHealthy, "/readyz": () => this.isReady };
    const stopServing = health && (await serveHealth(health, probes));
    try {
      while (!this.#signal.aborted) {
        this.#state = "standing by";
        const term = this.#elector ? await this.#elector.campaign(this.#signal) : endlessTerm();
        if (term) await this.#serve(term);
      }
    } finally {
      this.#state = "stopping";
      if (!this.isBusy) await this.#elector?.release();
      await stopServing?.();
    }
  }

  /** Each term has a cache of its own, whose first list holds all that the leader before has written. */
  async #serve(term: Term): Promise<void> {
    const broken = new AbortController();
    const fail = (error: unknown) => broken.abort(error);
    const cache = new SharedCache(this.#cluster, this.#log, fail);
    const around = { cache, term, log: this.#log, onReconciled: this.#options.onReconciled };
    this.#state = "syncing";
    try {
      this.#loops = this.#declarations.map((declared) => new Loop(declared, around));
      Promise.all(this.#loops.map((loop) => loop.start())).then(() => {
        if (this.#state === "syncing") this.#state = "working";
      }, fail);
      await aborted(AbortSignal.any([this.#signal, term.lost, broken.signal]));
      const failure = broken.signal.aborted && !term.lost.aborted;
      await this.#stopWork(term, failure);
      if (failure) throw broken.signal.reason;
    } finally {
      cache.close();
      await term.end();
    }
  }

  /** The Lease is renewed all through the grace period. */
  async #stopWork(term: Term, isUrgent: boolean): Promise<void> {
    this.#state = "stopping";
    const idle = Promise.all(this.#loops.map((loop) => loop.close()));
    const { gracePeriodMs = DEFAULT_GRACE_PERIOD_MS } = this.#options;
    if (!isUrgent && !term.lost.aborted) await endsWithin(gracePeriodMs, Promise.race([idle, aborted(term.lost)]));
    const reason: Error = term.lost.reason ?? new Error("The controller has been stopped.");
    for (const loop of this.#loops) loop.abort(reason);
    if (await endsWithin(Math.max(term.windDownMs(), 0), idle)) return;
    const running = this.#loops.flatMap((loop) => loop.running).join(", ");
    throw new Error(`${reason.message} The reconcile of ${running} goes on despite its signal, so end this process.`);
  }
}
