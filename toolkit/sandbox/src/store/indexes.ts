import type { Entry, Store } from "./store.js";

export type Lookup = (store: Store, key: string) => Entry[];

/** Finds entries by something in them, without a search. A store's index is built when it is first asked. */
export function indexBy(keysOf: (entry: Entry) => readonly string[]): Lookup {
  const indexes = new WeakMap<Store, Map<string, Set<Entry>>>();

  function build(store: Store): Map<string, Set<Entry>> {
    const index = new Map<string, Set<Entry>>();
    const add = (entry: Entry): void => {
      for (const key of keysOf(entry)) index.set(key, (index.get(key) ?? new Set<Entry>()).add(entry));
    };
    for (const entry of store.everything()) add(entry);
    store.subscribe(({ type, entry, previous }) => {
      for (const key of previous ? keysOf(previous) : []) {
        index.get(key)?.delete(previous as Entry);
        if (index.get(key)?.size === 0) index.delete(key);
      }
      if (type !== "DELETED") add(entry);
    });
    indexes.set(store, index);
    return index;
  }

  return (store, key) => [...((indexes.get(store) ?? build(store)).get(key) ?? [])];
}
