import { setTimeout as delay } from "node:timers/promises";
import { TimeoutError } from "../errors.js";

/** A longer timer would overflow and fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A signal that aborts with the caller's, or with a TimeoutError once the time is up. */
export class Deadline {
  readonly signal: AbortSignal;
  readonly #controller = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #endsAt = Number.POSITIVE_INFINITY;

  constructor(outer: AbortSignal | undefined) {
    this.signal = outer ? AbortSignal.any([outer, this.#controller.signal]) : this.#controller.signal;
  }

  get remainingMs(): number {
    return this.#endsAt - Date.now();
  }

  /** Starts the clock anew. `describe` words the error, and is asked only when the time is up. */
  start(ms: number, describe: () => string): void {
    if (!(ms > 0)) throw new RangeError(`A timeout must be a positive number of milliseconds, not ${ms}.`);
    this.stop();
    this.#endsAt = Date.now() + ms;
    if (ms <= LONGEST_TIMER_MS) this.#timer = setTimeout(() => this.abort(new TimeoutError(describe())), ms);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#endsAt = Number.POSITIVE_INFINITY;
  }

  abort(reason?: unknown): void {
    this.stop();
    this.#controller.abort(reason);
  }
}

/** Stops waiting for `promise` when `signal` aborts, whether or not the work behind it does. */
export function untilAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export async function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  await delay(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal }).catch(() => signal?.throwIfAborted());
}

export function seconds(ms: number): string {
  return `${ms / 1000} s`;
}
