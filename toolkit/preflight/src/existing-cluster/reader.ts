import { type Cluster, isForbidden, isInvalid, isNotFound, type Resource } from "@kubewright/client";
import { mapLimited } from "@kubewright/client/shared";
import type { Fields } from "@kubewright/core-utils/rules";
import { type GroupKind, groupIn, type Sought } from "../links/model/held.js";
import { lineOf } from "./coverage.js";
import { DEFINITION, LISTED } from "./needs.js";
import { inScope, type ReadRecord } from "./record.js";
import { isHelmRecord, NO_HELM_SECRETS, withoutValues } from "./secret-values.js";

/** Past so many names of one kind in one namespace, a list is cheaper. */
const MOST_GETS = 20;

export interface ReaderOptions {
  readonly cluster: Cluster;
  readonly served: ReadonlyMap<GroupKind, Resource>;
  /** Takes note of what was read, and of what was refused. */
  readonly record: ReadRecord;
  /** The namespaces that are deployed into. */
  readonly homes: readonly (string | undefined)[];
  readonly signal: AbortSignal | undefined;
}

/** Reads with `get` and `list`, and keeps no Secret's values. */
export class Reader {
  readonly #options: ReaderOptions;
  readonly #objects = new Map<string, Fields>();
  readonly #tried = new Set<string>();

  constructor(options: ReaderOptions) {
    this.#options = options;
  }

  /** In a fixed order, so that two snapshots differ only where the cluster does. */
  get objects(): Fields[] {
    return [...this.#objects].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, object]) => object);
  }

  /**
   * Wider needs go first, as they may meet the narrower. Where a list is refused, a get may still be allowed. Gives
   * whether anything new was asked for.
   */
  async meet(given: readonly Sought[]): Promise<boolean> {
    const { record } = this.#options;
    const before = this.#tried.size;
    const needs = this.#open(given.flatMap((need) => inScope(record, need) ?? []));
    const lists = this.#listsFor(needs);
    const rounds = [
      lists.filter(({ namespace }) => namespace === undefined),
      lists.filter(({ namespace }) => namespace !== undefined),
      needs.filter(({ name }) => name !== undefined),
    ];
    for (const round of rounds) await mapLimited(this.#open(round), {}, (need) => this.#meetOne(need));
    return this.#tried.size > before;
  }

  #open(needs: readonly Sought[]): Sought[] {
    const distinct = new Map(needs.map((need) => [lineOf(need), need]));
    return [...distinct.values()].filter(
      (need) => !this.#tried.has(lineOf(need)) && !this.#options.record.read.covers(need),
    );
  }

  #listsFor(needs: readonly Sought[]): Sought[] {
    const counts = new Map<string, number>();
    return needs.flatMap(({ type, namespace, name }) => {
      const list = { type, namespace };
      const count = (counts.get(lineOf(list)) ?? 0) + 1;
      counts.set(lineOf(list), count);
      const offersNames = LISTED.includes(type) && this.#options.homes.includes(namespace);
      const isCheaper = count > MOST_GETS && type !== DEFINITION;
      return name === undefined || namespace === undefined || offersNames || isCheaper ? list : [];
    });
  }

  async #meetOne(need: Sought): Promise<void> {
    const { read, forbidden } = this.#options.record;
    this.#tried.add(lineOf(need));
    // A name in all namespaces takes a list, which has been tried.
    if (need.namespace === undefined && need.name !== undefined) return;
    try {
      for await (const object of this.#fetch(need)) {
        const { namespace = "", name } = object.metadata as Fields;
        const kept = need.type === "Secret" ? withoutValues(object) : object;
        if (!isHelmRecord(object)) this.#objects.set(`${need.type} ${namespace} ${name}`, kept);
      }
      read.add(need);
    } catch (error) {
      if (isForbidden(error)) forbidden.add(need);
      // A name that cannot stand in a URL is the name of nothing.
      else if (!isNotFound(error) && !(isInvalid(error) && !error.status)) throw error;
      // A kind that is served without a definition comes from an aggregated API, and is not absent.
      else if (need.type !== DEFINITION) read.add(need);
    }
  }

  async *#fetch({ type, namespace, name }: Sought): AsyncGenerator<Fields> {
    const { cluster, served, signal } = this.#options;
    const resource = served.get(type) as Resource;
    const options = { signal, ...(namespace === undefined ? { allNamespaces: true } : namespace && { namespace }) };
    if (name === undefined) {
      yield* cluster.list(resource, { ...options, ...(type === "Secret" && { fieldSelector: NO_HELM_SECRETS }) });
    } else if (type !== DEFINITION) {
      yield await cluster.get(resource, name, options);
    } else if (served.has(name)) {
      yield await cluster.get(resource, `${served.get(name)?.plural}.${groupIn(name)}`, options);
    }
  }
}
