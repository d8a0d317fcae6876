import type { StoredObject } from "@kubewright/client";

/** Stands for the version of a write that may or may not have been stored. */
export const UNKNOWN_VERSION = "";

/**
 * Keeps a reconcile from running on an object that is older than its own last write. Versions are only ever compared
 * for equality, as the API asks.
 */
export class OwnWrites {
  /** By key, the versions that were written and that the cache has not shown yet. */
  readonly #unseen = new Map<string, Set<string>>();
  /** Keys whose turn was put off until the cache next hears of them. */
  readonly #postponed = new Set<string>();

  wrote(key: string, version: string): void {
    this.#unseen.set(key, (this.#unseen.get(key) ?? new Set<string>()).add(version));
  }

  /** Notes the cache's new state of a key, and tells whether a turn was waiting for that. */
  saw(key: string, object: StoredObject | undefined): boolean {
    const unseen = this.#unseen.get(key);
    if (!object || (unseen?.delete(object.metadata.resourceVersion) && unseen.size === 0)) this.#unseen.delete(key);
    return this.#postponed.delete(key);
  }

  /** Whether a turn may run on `cached`. A new list can pass over a version, so in doubt the server is asked. */
  async isCurrent(key: string, cached: StoredObject, read: () => Promise<StoredObject | undefined>): Promise<boolean> {
    if (!this.#unseen.has(key)) return true;
    // Before the read, so that no event can slip in between.
    this.#postponed.add(key);
    if ((await read())?.metadata.resourceVersion !== cached.metadata.resourceVersion) return false;
    this.#unseen.delete(key);
    // If an event has come meanwhile, it has asked for a turn on the newer state.
    return this.#postponed.delete(key);
  }
}
