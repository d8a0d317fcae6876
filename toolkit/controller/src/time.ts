import { setTimeout as delay } from "node:timers/promises";

/** A longer timer would overflow and fire at once. */
export const LONGEST_TIMER_MS: number = 2 ** 31 - 1;

/** Waits, but no longer than until `signal` aborts. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await delay(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal }).catch(() => {});
}

/** Resolves once `signal` has aborted. */
export function aborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener("abort", () => resolve(), { once: true });
  });
}

/** Whether `work` ends in time. */
export async function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  const done = new AbortController();
  return Promise.race([work.then(() => true), pause(ms, done.signal).then(() => false)]).finally(() => done.abort());
}

/** Throws unless each setting that is given is a number of at least `least`. */
export function checkAtLeast(least: number, settings: Readonly<Record<string, number | undefined>>): void {
  for (const [name, value] of Object.entries(settings)) {
    if (value !== undefined && !(typeof value === "number" && value >= least))
      throw new RangeError(`${name} must be a number of at least ${least}, not ${String(value)}.`);
  }
}
