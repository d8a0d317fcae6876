import type { Cluster } from "@kubewright/client";
import { dnsSubdomain } from "@kubewright/core-utils";
import type { Log } from "../log.js";
import type { LeaderElectionOptions } from "../options.js";
import { checkAtLeast, pause } from "../time.js";
import { Lease } from "./lease.js";

/** A stretch of time in which this process may work. */
export interface Term {
  /** Aborts when it may no longer. */
  readonly lost: AbortSignal;
  /** Looks at the clock, since after a blocked event loop the timer behind `lost` is late. */
  check(): void;
  /** How long aborted work has to end. */
  windDownMs(): number;
  /** Stops renewing. */
  end(): Promise<void>;
}

const JITTER = 0.2;

export class Elector {
  /** Whether the server answered the last try for the Lease. */
  isInTouch = false;
  readonly #lease: Lease;
  readonly #log: Log;
  readonly #subject: string;
  readonly #durationMs: number;
  readonly #deadlineMs: number;
  readonly #retryMs: number;

  constructor(cluster: Cluster, options: LeaderElectionOptions, log: Log) {
    const { name, namespace = cluster.namespace } = options;
    const { leaseDurationMs = 15_000, renewDeadlineMs = 10_000, retryPeriodMs = 2000 } = options;
    if (typeof name !== "string" || !dnsSubdomain.test(name))
      throw new TypeError(`leaderElection.name must be a name such as "site-operator", not ${JSON.stringify(name)}.`);
    checkAtLeast(1, { leaseDurationMs, renewDeadlineMs, retryPeriodMs });
    if (!(leaseDurationMs > renewDeadlineMs && renewDeadlineMs > retryPeriodMs * (1 + JITTER)))
      throw new RangeError("leaseDurationMs must be more than renewDeadlineMs, and that more than 1.2 retryPeriodMs.");
    // Half the deadline, so that one request which hangs leaves time for another.
    this.#lease = new Lease(cluster, { name, namespace, durationMs: leaseDurationMs, timeoutMs: renewDeadlineMs / 2 });
    this.#log = log;
    this.#subject = `the Lease ${namespace}/${name}`;
    this.#durationMs = leaseDurationMs;
    this.#deadlineMs = renewDeadlineMs;
    this.#retryMs = retryPeriodMs;
  }

  /** Waits until this process leads. Gives nothing if `signal` aborts first. */
  async campaign(signal: AbortSignal): Promise<Term | undefined> {
    while (!signal.aborted) {
      const askedAt = performance.now();
      if (await this.#claim(signal)) return this.#lead(askedAt);
      await pause(this.#retryMs * (1 + JITTER * Math.random()), signal);
    }
    return undefined;
  }

  /** Only for when no work is running. */
  async release(): Promise<void> {
    await this.#lease
      .release()
      .catch((error) => this.#log({ level: "warn", message: `Could not give up ${this.#subject}`, error }));
  }

  /** Gives nothing if the server does not say who leads. */
  async #claim(signal: AbortSignal): Promise<boolean | undefined> {
    const isHeld = await this.#lease.claim(signal).catch((error) => {
      if (!signal.aborted) this.#log({ level: "error", message: `Could not take or renew ${this.#subject}`, error });
      return undefined;
    });
    this.isInTouch = isHeld !== undefined;
    return isHeld;
  }

  /** Time counts from before a request was sent: no other candidate can have seen its effect any sooner. */
  #lead(firstAskedAt: number): Term {
    const [lost, ended] = [new AbortController(), new AbortController()];
    let renewedAt = firstAskedAt;
    let timer: NodeJS.Timeout | undefined;
    const stopRenewing = () => {
      clearTimeout(timer);
      ended.abort();
    };
    const lose = (why: string) => {
      if (ended.signal.aborted) return;
      stopRenewing();
      lost.abort(new Error(`Lost ${this.#subject}: ${why}.`));
      this.#log({ level: "error", message: `Lost ${this.#subject}: ${why}` });
    };
    const leftMs = () => renewedAt + this.#deadlineMs - performance.now();
    const check = () => void (leftMs() <= 0 && lose("it was not renewed in time"));
    const watchDeadline = () => {
      check();
      if (!ended.signal.aborted) timer = setTimeout(watchDeadline, leftMs());
    };

    const renew = async () => {
      for (;;) {
        await pause(this.#retryMs, ended.signal);
        if (ended.signal.aborted) return;
        const askedAt = performance.now();
        const isHeld = await this.#claim(ended.signal);
        check();
        if (isHeld === false) lose("another has taken it");
        else if (isHeld && !ended.signal.aborted) renewedAt = askedAt;
      }
    };
    this.#log({ level: "info", message: `Holding ${this.#subject} as ${this.#lease.identity}` });
    watchDeadline();
    const renewing = renew();
    return {
      lost: lost.signal,
      check,
      // Half of what is left before another may start. The other half is for the process to end.
      windDownMs: () => (this.#durationMs - this.#deadlineMs) / 2 + Math.min(leftMs(), 0),
      async end() {
        stopRenewing();
        await renewing;
      },
    };
  }
}
