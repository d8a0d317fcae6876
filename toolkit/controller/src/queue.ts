import { LONGEST_TIMER_MS } from "./time.js";

/** Hands out keys in the order of their coming, at most `concurrency` at a time, and never one key twice at once. */
export class Queue {
  readonly #concurrency: number;
  readonly #work: (key: string, waitedMs: number) => Promise<void>;
  /** The keys that want a turn, and since when. One that is running gets in line when it ends. */
  readonly #waiting = new Map<string, number>();
  readonly #running = new Map<string, Promise<void>>();
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** The line is two stacks, so that taking its head costs the same at any length. */
  #arriving: string[] = [];
  #leaving: string[] = [];
  #next: NodeJS.Immediate | undefined;
  #isClosed = false;

  /** `work` must not reject. */
  constructor(concurrency: number, work: (key: string, waitedMs: number) => Promise<void>) {
    this.#concurrency = concurrency;
    this.#work = work;
  }

  get length(): number {
    return this.#waiting.size;
  }

  get running(): string[] {
    return [...this.#running.keys()];
  }

  add(key: string): void {
    if (this.#isClosed || this.#waiting.has(key)) return;
    this.#waiting.set(key, performance.now());
    if (!this.#running.has(key)) this.#arriving.push(key);
    this.#wake();
  }

  /** A turn that comes sooner takes the place of this one. */
  addAfter(key: string, ms: number): void {
    this.#clearTimer(key);
    if (this.#isClosed) return;
    const rest = ms - LONGEST_TIMER_MS;
    const add = () => (rest > 0 ? this.addAfter(key, rest) : this.add(key));
    this.#timers.set(key, setTimeout(add, Math.min(ms, LONGEST_TIMER_MS)));
  }

  /** Starts no more work, and resolves when none is running. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const key of this.#timers.keys()) this.#clearTimer(key);
    await Promise.all(this.#running.values());
  }

  #clearTimer(key: string): void {
    clearTimeout(this.#timers.get(key));
    this.#timers.delete(key);
  }

  /** Waiting for the event loop folds a burst of events, and lets the Lease be renewed however busy the queue is. */
  #wake(): void {
    this.#next ??= setImmediate(() => {
      this.#next = undefined;
      while (!this.#isClosed && this.#running.size < this.#concurrency) {
        if (this.#leaving.length === 0) [this.#leaving, this.#arriving] = [this.#arriving.reverse(), []];
        const key = this.#leaving.pop();
        if (key === undefined) return;
        this.#start(key);
      }
    });
  }

  #start(key: string): void {
    const waitedMs = performance.now() - (this.#waiting.get(key) as number);
    this.#waiting.delete(key);
    this.#clearTimer(key);
    // The work starts once the key counts as running, since it may add that key.
    const turn = Promise.resolve().then(async () => {
      await this.#work(key, waitedMs);
      this.#running.delete(key);
      if (this.#waiting.has(key)) this.#arriving.push(key);
      this.#wake();
    });
    this.#running.set(key, turn);
  }
}
