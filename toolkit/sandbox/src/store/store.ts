import type { ApiObject } from "../object.js";
import type { Resource } from "../resources/resource.js";

export interface Entry {
  /** The version of its resource in which the object is stored. */
  readonly resource: Resource;
  readonly namespace: string;
  readonly name: string;
  readonly object: ApiObject;
  /** How many identical objects it counts as in quotas; one if absent. */
  readonly replicas?: number | undefined;
}

export interface Change {
  readonly type: "ADDED" | "MODIFIED" | "DELETED";
  readonly revision: number;
  /** For a deletion, the last state, with the revision of the deletion. */
  readonly entry: Entry;
  readonly previous: Entry | undefined;
}

/** At least this many past changes are kept, for watches and pages. */
const KEPT_CHANGES = 10_000;

/** Objects by resource, namespace and name, and their recent history. It judges nothing. */
export class Store {
  revision = 1;
  readonly deletedUids: Set<string> = new Set();
  readonly #resources = new Map<string, Map<string, Map<string, Entry>>>();
  readonly #listeners = new Set<(change: Change) => void>();
  #history: Change[] = [];

  get(key: string, namespace: string, name: string): Entry | undefined {
    return this.#resources.get(key)?.get(namespace)?.get(name);
  }

  /** In no order; from every namespace if none is named. */
  all(key: string, namespace = ""): Entry[] {
    const spaces = this.#resources.get(key);
    const chosen = namespace ? [spaces?.get(namespace)] : [...(spaces?.values() ?? [])];
    return chosen.flatMap((entries) => [...(entries?.values() ?? [])]);
  }

  everything(): Entry[] {
    return [...this.#resources.keys()].flatMap((key) => this.all(key));
  }

  has(key: string): boolean {
    return Boolean(this.#resources.get(key)?.size);
  }

  hasIn(key: string, namespace: string): boolean {
    return this.#resources.get(key)?.has(namespace) ?? false;
  }

  /** The resources of which a namespace holds something. */
  keysIn(namespace: string): string[] {
    return [...this.#resources].flatMap(([key, spaces]) => (spaces.has(namespace) ? key : []));
  }

  /** Stores the object with a new `resourceVersion`. */
  put(resource: Resource, object: ApiObject, replicas?: number): Entry {
    const previous = this.get(resource.key, object.metadata.namespace ?? "", object.metadata.name ?? "");
    const entry = this.#nextEntry(resource, object, replicas ?? previous?.replicas);
    const spaces = this.#resources.get(resource.key) ?? new Map<string, Map<string, Entry>>();
    const entries = spaces.get(entry.namespace) ?? new Map<string, Entry>();
    this.#resources.set(resource.key, spaces.set(entry.namespace, entries.set(entry.name, entry)));
    this.#record({ type: previous ? "MODIFIED" : "ADDED", revision: this.revision, entry, previous });
    return entry;
  }

  remove(previous: Entry): Entry {
    const { resource, namespace, name, object } = previous;
    const spaces = this.#resources.get(resource.key);
    spaces?.get(namespace)?.delete(name);
    if (spaces?.get(namespace)?.size === 0) spaces.delete(namespace);
    this.deletedUids.add(object.metadata.uid ?? "");
    const entry = this.#nextEntry(resource, object);
    this.#record({ type: "DELETED", revision: this.revision, entry, previous });
    return entry;
  }

  /** Undefined if they are no longer all known. */
  changesAfter(revision: number): Change[] | undefined {
    const count = Math.max(0, this.revision - revision);
    return count > this.#history.length ? undefined : this.#history.slice(this.#history.length - count);
  }

  compact(): void {
    this.#history = [];
  }

  /** Returns what ends the subscription. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #nextEntry(resource: Resource, object: ApiObject, replicas?: number): Entry {
    const metadata = { ...object.metadata, resourceVersion: String(++this.revision) };
    return {
      resource,
      namespace: metadata.namespace ?? "",
      name: metadata.name ?? "",
      object: { ...object, metadata },
      replicas,
    };
  }

  #record(change: Change): void {
    if (this.#history.push(change) > 2 * KEPT_CHANGES) this.#history = this.#history.slice(-KEPT_CHANGES);
    for (const listener of this.#listeners) listener(change);
  }
}
