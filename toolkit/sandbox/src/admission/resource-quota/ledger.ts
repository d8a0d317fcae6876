/** A running total for each quota, so that a write costs the same however many objects its namespace has. */
import { addQuantities, compareQuantities, parseQuantity, type Quantity } from "@kubewright/core-utils";
import type { ResourceQuota } from "@kubewright/core-v1";
import { isEqual } from "@kubewright/merge/shared";
import type { Server } from "../../server.js";
import type { Change, Entry } from "../../store/store.js";
import { QUOTAS } from "./plugin.js";
import { isInScopes, times, type Usage, usageOf } from "./usage.js";

interface Account {
  readonly quota: Entry;
  readonly used: Map<string, Quantity>;
}

class Ledger {
  readonly #server: Server;
  /** By namespace, then by the quota's name. */
  readonly #accounts = new Map<string, Map<string, Account>>();
  /** What an entry was charged is what it gets back, even if a class that it names has changed since. */
  readonly #charged = new WeakMap<Entry, Usage>();

  constructor(server: Server) {
    this.#server = server;
    server.store.subscribe((change) => this.#follow(change));
  }

  usedOf(quota: Entry): Map<string, Quantity> {
    const { namespace, name } = quota;
    const accounts = this.#accounts.get(namespace) ?? new Map<string, Account>();
    const known = accounts.get(name);
    if (known) return known.used;
    const account = { quota, used: new Map<string, Quantity>() };
    this.#accounts.set(namespace, accounts.set(name, account));
    const { store } = this.#server;
    for (const key of store.keysIn(namespace)) {
      for (const entry of store.all(key, namespace)) this.#book(account, entry, 1);
    }
    return account.used;
  }

  #follow({ type, entry, previous }: Change): void {
    const accounts = this.#accounts.get(entry.namespace);
    if (!accounts) return;
    // A quota that goes or gets other scopes is counted afresh, if it is asked for again.
    if (entry.resource.key === QUOTAS && (type === "DELETED" || !isEqual(scopesOf(entry), scopesOf(previous)))) {
      accounts.delete(entry.name);
    }
    for (const account of accounts.values()) {
      if (previous) this.#book(account, previous, -1);
      if (type !== "DELETED") this.#book(account, entry, 1);
    }
  }

  #book({ quota, used }: Account, entry: Entry, sign: 1 | -1): void {
    const { resource, object, replicas = 1 } = entry;
    if (!isInScopes(resource.key, object, quota.object)) return;
    const usage = this.#charged.get(entry) ?? usageOf(this.#server, resource.key, object);
    this.#charged.set(entry, usage);
    for (const { name, amount } of usage.values()) {
      used.set(name, addQuantities(used.get(name) ?? 0, times(amount, sign * replicas)));
    }
  }
}

function scopesOf(quota: Entry | undefined): unknown[] {
  const { scopes, scopeSelector } = (quota?.object as ResourceQuota | undefined)?.spec ?? {};
  return [scopes, scopeSelector];
}

const ledgers = new WeakMap<Server, Ledger>();

function ledgerOf(server: Server): Ledger {
  const ledger = ledgers.get(server) ?? new Ledger(server);
  ledgers.set(server, ledger);
  return ledger;
}

/** What the objects in a quota's namespace and scopes use, by name. A name that nothing uses may be absent. */
export function usedOf(server: Server, quota: Entry): ReadonlyMap<string, Quantity> {
  return ledgerOf(server).usedOf(quota);
}

/** Raises each total to what the quota's status reports. The difference stays for as long as the quota does. */
export function adoptStatus(server: Server, quota: Entry): void {
  const used = ledgerOf(server).usedOf(quota);
  for (const [name, reported] of Object.entries((quota.object as ResourceQuota).status?.used ?? {})) {
    if (compareQuantities(reported, used.get(name) ?? 0) > 0) used.set(name, parseQuantity(reported));
  }
}
