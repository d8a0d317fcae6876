import type { Cluster, Resource, StoredObject } from "@kubewright/client";
import type { Store } from "./cache/store.js";
import type { EventRecorder } from "./helpers/events.js";
import { own } from "./helpers/owners.js";
import { applyStatus, conditionOf } from "./helpers/status.js";
import type { Log } from "./log.js";
import type { ReconcileContext } from "./options.js";
import { checkAtLeast } from "./time.js";

export interface Turn {
  readonly kind: Resource;
  readonly controller: string;
  readonly cluster: Cluster;
  readonly signal: AbortSignal;
  readonly stores: readonly { readonly kind: Resource; readonly store: Store<StoredObject> }[];
  readonly events: EventRecorder;
  readonly log: Log;
  requeueAfter(ms: number): void;
}

/** The helpers for one turn of `object`. */
export function contextOf(object: StoredObject, turn: Turn): ReconcileContext {
  const { kind, controller, cluster, signal, stores, events, log } = turn;
  // A second status in one turn is held against the first.
  let latest = object;
  return {
    signal,
    cluster,
    cached(wanted) {
      const found = stores.find((one) => one.kind.apiVersion === wanted.apiVersion && one.kind.kind === wanted.kind);
      if (!found) throw new TypeError(`${wanted.kind} is not cached. Name it under owns or watches.`);
      return found.store as never;
    },
    own: (child) =>
      own(
        object,
        child,
        stores.map((one) => one.kind),
      ),
    async setStatus(status) {
      latest = await applyStatus(cluster, kind, latest, { status, fieldManager: controller });
    },
    condition: (condition) => conditionOf(latest, condition),
    event: (event) =>
      events
        .record(cluster, object, event)
        .catch((error) => log({ level: "warn", message: `The Event ${event.reason} was not recorded`, error })),
    requeueAfter(ms) {
      checkAtLeast(0, { "The time for requeueAfter": ms ?? Number.NaN });
      turn.requeueAfter(ms);
    },
  };
}
