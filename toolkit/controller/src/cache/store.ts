import type { StoredObject, WatchEvent } from "@kubewright/client";

/** Names an object of a known kind. An object's `metadata` is one. */
export interface ObjectKey {
  readonly name: string;
  readonly namespace?: string | undefined;
}

/** By name, the functions that give the values under which an object is found. */
export type Indexes<T> = Readonly<Record<string, (object: T) => string | readonly string[] | undefined>>;

/** The objects of one kind, as last heard of. They are frozen, since all readers share them. */
export interface Store<T> {
  /** Resolves once the first list is in, and rejects if it cannot be had. */
  readonly synced: Promise<void>;
  get(key: ObjectKey): T | undefined;
  list(): T[];
  /** The objects for which the index of this name gave `value`. */
  byIndex(index: string, value: string): T[];
  /** Tells of each later change, once it is stored. `before` is absent for a new object, and `after` for a deleted one. */
  subscribe(listener: (before: T | undefined, after: T | undefined) => void): () => void;
}

type Listener = Parameters<Store<StoredObject>["subscribe"]>[0];

interface Index {
  readonly valuesOf: Indexes<StoredObject>[string];
  readonly keysByValue: Map<string, Set<string>>;
  /** Kept, since the function may not give the same again. */
  readonly valuesByKey: Map<string, readonly string[]>;
}

/** `namespace/name`, or the name alone. */
export function keyOf({ name, namespace }: ObjectKey): string {
  return namespace ? `${namespace}/${name}` : name;
}

function freeze(value: unknown): void {
  if (typeof value === "object" && value !== null)
    for (const child of Object.values(Object.freeze(value))) freeze(child);
}

export class WatchedStore implements Store<StoredObject> {
  readonly synced: Promise<void>;
  readonly #objects = new Map<string, StoredObject>();
  readonly #indexes = new Map<string, Index>();
  readonly #listeners = new Set<Listener>();
  readonly #namespaced: boolean;
  readonly #onError: (error: unknown) => void;
  #ended: { readonly reason: unknown } | undefined;

  /** `onError` takes what an index or a listener throws. */
  constructor(synced: Promise<void>, namespaced: boolean, onError: (error: unknown) => void) {
    this.synced = synced;
    this.#namespaced = namespaced;
    this.#onError = onError;
  }

  get(key: ObjectKey): StoredObject | undefined {
    if (this.#namespaced && !key.namespace) throw new TypeError("Expected a key with a name and a namespace.");
    return this.at(this.#namespaced ? keyOf(key) : key.name);
  }

  at(key: string): StoredObject | undefined {
    return this.#current().get(key);
  }

  list(): StoredObject[] {
    return [...this.#current().values()];
  }

  byIndex(name: string, value: string): StoredObject[] {
    const [objects, index] = [this.#current(), this.#indexes.get(name)];
    if (!index) throw new TypeError(`There is no index "${name}". Declare it under indexes.`);
    return [...(index.keysByValue.get(value) ?? [])].map((key) => objects.get(key) as StoredObject);
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  addIndex(name: string, valuesOf: Index["valuesOf"]): void {
    const present = this.#indexes.get(name);
    if (present?.valuesOf === valuesOf) return;
    if (present) throw new TypeError(`The index "${name}" is already declared, with another function.`);
    const index: Index = { valuesOf, keysByValue: new Map(), valuesByKey: new Map() };
    this.#indexes.set(name, index);
    for (const [key, object] of this.#objects) this.#reindex(index, key, object);
  }

  record({ type, object }: WatchEvent<StoredObject>): void {
    freeze(object);
    const key = keyOf(object.metadata);
    // The event of a deletion has the object's last state.
    const [before, after] = type === "DELETED" ? [object, undefined] : [this.#objects.get(key), object];
    if (after) this.#objects.set(key, after);
    else this.#objects.delete(key);
    for (const index of this.#indexes.values()) this.#reindex(index, key, after);
    for (const listener of this.#listeners) (async () => listener(before, after))().catch(this.#onError);
  }

  /** A store that no longer follows the cluster must not pass for one that does. */
  end(reason: unknown): void {
    this.#ended ??= { reason };
  }

  #current(): Map<string, StoredObject> {
    if (this.#ended) throw this.#ended.reason;
    return this.#objects;
  }

  #reindex({ valuesOf, keysByValue, valuesByKey }: Index, key: string, object: StoredObject | undefined): void {
    for (const value of valuesByKey.get(key) ?? []) {
      const keys = keysByValue.get(value);
      if (keys?.delete(key) && keys.size === 0) keysByValue.delete(value);
    }
    valuesByKey.delete(key);
    if (!object) return;
    try {
      const values = [valuesOf(object) ?? []].flat();
      valuesByKey.set(key, values);
      for (const value of values) keysByValue.set(value, (keysByValue.get(value) ?? new Set<string>()).add(key));
    } catch (error) {
      this.#onError(error);
    }
  }
}
