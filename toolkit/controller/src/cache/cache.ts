import type { Cluster, LiveOf, Resource, SelectOptions, StoredObject } from "@kubewright/client";
import { type Log, type LogEntry, logTo } from "../log.js";
import { type Indexes, type Store, WatchedStore } from "./store.js";

/** Which objects of a kind to hold. By default all, in every namespace. */
export interface Selection extends Pick<SelectOptions, "labelSelector" | "fieldSelector"> {
  readonly namespace?: string | undefined;
}

export interface CacheOptions {
  /** Told when a watch breaks, and what an index or a listener throws. By default, the console. */
  readonly onLog?: ((entry: LogEntry) => void) | undefined;
}

export interface Cache {
  /** The store of a kind. Calls with the same selection share one store, and so one watch. */
  watch<R extends Resource>(
    kind: R,
    options?: Selection & { readonly indexes?: Indexes<LiveOf<R>> | undefined },
  ): Store<LiveOf<R>>;
  /** Ends the watches. A read throws afterwards. */
  close(): void;
}

/**
 * Keeps copies of a cluster's objects up to date.
 *
 * @example
 * const pods = createCache(cluster).watch(Pod, { indexes: { node: (pod) => pod.spec.nodeName } });
 * await pods.synced;
 * console.log(pods.byIndex("node", "worker-1"));
 */
export function createCache(cluster: Cluster, options: CacheOptions = {}): Cache {
  const log = logTo(options.onLog);
  const cache = new SharedCache(cluster, log, (error) => log({ level: "error", message: "A watch has ended", error }));
  return { watch: (kind, selection) => cache.watch(kind, selection as Selection) as never, close: () => cache.close() };
}

export class SharedCache {
  readonly #stores = new Map<string, { store: WatchedStore; stop: AbortController }>();
  readonly #cluster: Cluster;
  readonly #log: Log;
  readonly #onFailure: (error: unknown) => void;
  #isClosed = false;

  /** `onFailure` is told of a watch that cannot go on. */
  constructor(cluster: Cluster, log: Log, onFailure: (error: unknown) => void) {
    this.#cluster = cluster;
    this.#log = log;
    this.#onFailure = onFailure;
  }

  watch(kind: Resource, options: Selection & { indexes?: Indexes<StoredObject> | undefined } = {}): WatchedStore {
    if (this.#isClosed) throw closedError();
    const { labelSelector, fieldSelector, indexes = {} } = options;
    const selection = { namespace: kind.namespaced ? options.namespace : undefined, labelSelector, fieldSelector };
    const identity = JSON.stringify([kind.apiVersion, kind.kind, selection]);
    const entry = this.#stores.get(identity) ?? this.#start(kind, selection);
    this.#stores.set(identity, entry);
    for (const [name, valuesOf] of Object.entries(indexes)) entry.store.addIndex(name, valuesOf);
    return entry.store;
  }

  close(): void {
    this.#isClosed = true;
    for (const { store, stop } of this.#stores.values()) {
      store.end(closedError());
      stop.abort(closedError());
    }
  }

  #start(kind: Resource, selection: Selection): { store: WatchedStore; stop: AbortController } {
    const stop = new AbortController();
    const synced = new Promise<void>((onSynced, onEnded) => {
      const events = this.#cluster.watch(kind, {
        ...selection,
        allNamespaces: selection.namespace === undefined,
        signal: stop.signal,
        onSynced,
        onRetry: (error) => this.#log({ level: "warn", message: `The watch of ${kind.plural} starts again`, error }),
      });
      (async () => {
        for await (const event of events) store.record(event);
      })().catch((error) => {
        store.end(error);
        onEnded(error);
        if (!this.#isClosed) this.#onFailure(error);
      });
    });
    // Nobody need wait for it, as `onFailure` is told too.
    synced.catch(() => {});
    const store: WatchedStore = new WatchedStore(synced, kind.namespaced, (error) =>
      this.#log({ level: "error", message: `An index or a listener of ${kind.plural} failed`, error }),
    );
    return { store, stop };
  }
}

function closedError(): Error {
  return new Error("The cache has been closed.");
}
