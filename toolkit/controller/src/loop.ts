import type { Cluster, Resource, StoredObject } from "@kubewright/client";
import { boundCluster } from "./bound-cluster.js";
import type { SharedCache } from "./cache/cache.js";
import { keyOf, type WatchedStore } from "./cache/store.js";
import { differsBesideStatus } from "./changes.js";
import { contextOf } from "./context.js";
import type { Term } from "./election/elector.js";
import { EventRecorder } from "./helpers/events.js";
import { awaitsGarbageCollector, hasFinalizer, setFinalizer } from "./helpers/finalizers.js";
import type { Log } from "./log.js";
import type { ControllerOptions, ReconcileContext, RunOptions } from "./options.js";
import { OwnWrites, UNKNOWN_VERSION } from "./own-writes.js";
import { Queue } from "./queue.js";
import { ownedBy, type Related } from "./related.js";
import { LONGEST_TIMER_MS } from "./time.js";

/** What `controller` was given. */
export interface Declaration {
  readonly cluster: Cluster;
  readonly kind: Resource;
  readonly name: string;
  readonly options: ControllerOptions;
}

export interface Surroundings extends Pick<RunOptions, "onReconciled"> {
  readonly cache: SharedCache;
  readonly term: Term;
  readonly log: Log;
}

const DEFAULTS = { concurrency: 8, firstMs: 100, longestMs: 300_000, timeoutMs: 600_000 };

/** One controller for one term: turns changes into keys, and keys into reconciles. */
export class Loop {
  readonly #declared: Declaration;
  readonly #around: Surroundings;
  readonly #store: WatchedStore;
  readonly #related: readonly (Related<StoredObject> & { readonly store: WatchedStore })[];
  readonly #queue: Queue;
  readonly #events: EventRecorder;
  readonly #writes = new OwnWrites();
  readonly #failures = new Map<string, number>();
  /** Objects that `forget` has yet to be told of. */
  readonly #gone = new Map<string, StoredObject[]>();
  /** Each running turn, and when it started. */
  readonly #turns = new Map<AbortController, number>();
  readonly #timeoutMs: number;

  constructor(declared: Declaration, around: Surroundings) {
    const { kind, name, options } = declared;
    this.#declared = declared;
    this.#around = { ...around, log: (entry) => around.log({ controller: name, ...entry }) };
    this.#store = around.cache.watch(kind, options);
    this.#related = [...ownedBy(kind, options.owns), ...(options.watches ?? [])].map((one) => ({
      ...one,
      store: around.cache.watch(one.kind, { namespace: options.namespace, ...one }),
    }));
    this.#queue = new Queue(options.concurrency ?? DEFAULTS.concurrency, (key, waitedMs) => this.#turn(key, waitedMs));
    this.#events = new EventRecorder(name);
    this.#timeoutMs = options.timeoutMs ?? DEFAULTS.timeoutMs;
  }

  get running(): string[] {
    return this.#queue.running.map((key) => `${this.#declared.kind.kind} ${key}`);
  }

  /** Whether a turn has ignored its timeout for as long again. */
  get isStuck(): boolean {
    return [...this.#turns.values()].some((startedAt) => performance.now() - startedAt > 2 * this.#timeoutMs);
  }

  /** Once every store has its first list, each object gets a turn. So no earlier change needs mapping. */
  async start(): Promise<void> {
    await Promise.all([this.#store, ...this.#related.map(({ store }) => store)].map(({ synced }) => synced));
    this.#store.subscribe((before, after) => this.#onChange(before, after));
    for (const one of this.#related) one.store.subscribe((...states) => this.#onRelatedChange(one, states));
    for (const { metadata } of this.#store.list()) this.#queue.add(keyOf(metadata));
  }

  /** Starts no more turns, and resolves when none is running. */
  close(): Promise<void> {
    return this.#queue.close();
  }

  abort(reason: unknown): void {
    for (const turn of this.#turns.keys()) turn.abort(reason);
  }

  #onChange(before: StoredObject | undefined, after: StoredObject | undefined): void {
    const { options } = this.#declared;
    const key = keyOf(((after ?? before) as StoredObject).metadata);
    if (!before || !after) this.#failures.delete(key);
    if (before && !after && options.forget) this.#gone.set(key, [...(this.#gone.get(key) ?? []), before]);
    const wasPostponed = this.#writes.saw(key, after);
    try {
      if (
        before &&
        after &&
        !wasPostponed &&
        !differsBesideStatus(before, after) &&
        !options.statusMatters?.(before, after)
      )
        return;
    } catch (error) {
      this.#around.log({ level: "error", message: "statusMatters failed", key, error });
    }
    this.#queue.add(key);
  }

  #onRelatedChange({ kind, keysOf }: Related<StoredObject>, states: readonly (StoredObject | undefined)[]): void {
    const { namespaced } = this.#declared.kind;
    for (const object of states) {
      if (!object) continue;
      try {
        for (const { name, namespace = object.metadata.namespace } of keysOf(object, this.#store)) {
          if (typeof name !== "string" || (namespaced && !namespace))
            throw new TypeError("Expected keys with a name and a namespace, such as an object's metadata.");
          const key = keyOf({ name, namespace: namespaced ? namespace : undefined });
          if (this.#store.at(key)) this.#queue.add(key);
        }
      } catch (error) {
        const message = `The keys for ${kind.kind} ${keyOf(object.metadata)} could not be found`;
        this.#around.log({ level: "error", message, error });
      }
    }
  }

  async #turn(key: string, waitedMs: number): Promise<void> {
    const { term, log, onReconciled } = this.#around;
    term.check();
    if (term.lost.aborted) return;
    const [turn, startedAt] = [new AbortController(), performance.now()];
    const timeOut = () => turn.abort(new Error(`The reconcile took longer than ${this.#timeoutMs} ms.`));
    const timer = setTimeout(timeOut, Math.min(this.#timeoutMs, LONGEST_TIMER_MS));
    this.#turns.set(turn, startedAt);
    let failed = false;
    try {
      if (!(await this.#work(key, turn.signal))) return;
      this.#failures.delete(key);
    } catch (error) {
      failed = true;
      this.#backOff(key);
      log({ level: "error", message: "The reconcile failed", key, error });
    } finally {
      clearTimeout(timer);
      this.#turns.delete(turn);
    }
    const timing = { durationMs: performance.now() - startedAt, waitedMs, queueLength: this.#queue.length };
    (async () => onReconciled?.({ controller: this.#declared.name, key, failed, ...timing }))().catch((error) =>
      log({ level: "error", message: "onReconciled failed", key, error }),
    );
  }

  #backOff(key: string): void {
    const { firstMs = DEFAULTS.firstMs, longestMs = DEFAULTS.longestMs } = this.#declared.options.backoff ?? {};
    const failures = this.#failures.get(key) ?? 0;
    this.#failures.set(key, failures + 1);
    // With jitter, so that objects which failed together do not come back together.
    this.#queue.addAfter(key, Math.min(firstMs * 2 ** failures * (1 + Math.random() / 4), longestMs));
  }

  /** Whether there was a reconcile or a finalize to run. */
  async #work(key: string, signal: AbortSignal): Promise<boolean> {
    const { kind, name: fieldManager, options } = this.#declared;
    for (let gone = this.#gone.get(key); gone?.[0]; gone = this.#gone.get(key)) {
      await options.forget?.(gone[0]);
      const rest = this.#gone.get(key)?.slice(1) ?? [];
      if (rest.length > 0) this.#gone.set(key, rest);
      else this.#gone.delete(key);
    }
    const object = this.#store.at(key);
    if (!object) {
      this.#failures.delete(key);
      return false;
    }
    const requeues: number[] = [];
    const context = this.#contextOf(key, object, signal, (ms) => requeues.push(ms));
    const { cluster } = context;
    const { name, namespace, deletionTimestamp } = object.metadata;
    if (!(await this.#writes.isCurrent(key, object, () => cluster.find(kind, name, { namespace })))) return false;
    signal.throwIfAborted();

    const { finalizer } = options;
    if (finalizer && deletionTimestamp) {
      if (!hasFinalizer(object, finalizer.name)) return false;
      await finalizer.finalize(structuredClone(object), context);
      if (requeues.length === 0)
        await setFinalizer(cluster, kind, object, { name: finalizer.name, present: false, fieldManager });
    } else if (finalizer && !hasFinalizer(object, finalizer.name)) {
      await setFinalizer(cluster, kind, object, { name: finalizer.name, present: true, fieldManager });
      this.#queue.add(key);
      return false;
    } else {
      if (awaitsGarbageCollector(object)) return false;
      await options.reconcile(structuredClone(object), context);
    }
    if (requeues.length > 0) this.#queue.addAfter(key, Math.min(...requeues));
    return true;
  }

  #contextOf(
    key: string,
    object: StoredObject,
    signal: AbortSignal,
    requeueAfter: (ms: number) => void,
  ): ReconcileContext {
    const { kind, name } = this.#declared;
    const { term, log } = this.#around;
    const cluster = boundCluster(this.#declared.cluster, {
      signal() {
        term.check();
        return term.lost.aborted ? term.lost : signal;
      },
      onWrite: (written) => {
        const { uid = object.metadata.uid, resourceVersion = UNKNOWN_VERSION } =
          (written as StoredObject)?.metadata ?? {};
        const cached = this.#store.at(key)?.metadata;
        const isNews = ![object.metadata.resourceVersion, cached?.resourceVersion].includes(resourceVersion);
        if (uid === cached?.uid && isNews) this.#writes.wrote(key, resourceVersion);
      },
    });
    return contextOf(object, {
      kind,
      controller: name,
      cluster,
      signal,
      stores: [{ kind, store: this.#store }, ...this.#related],
      events: this.#events,
      log: (entry) => log({ key, ...entry }),
      requeueAfter,
    });
  }
}
