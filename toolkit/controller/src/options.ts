import type { Cluster, LiveOf, ObjectOf, Resource } from "@kubewright/client";
import type { Input, KubernetesObject } from "@kubewright/core-utils";
import type { Condition, ConditionInput } from "@kubewright/meta-v1";
import type { Selection } from "./cache/cache.js";
import type { Indexes, Store } from "./cache/store.js";
import type { EventInput } from "./helpers/events.js";
import type { LogEntry } from "./log.js";
import type { Related } from "./related.js";

type StatusOf<T> = "status" extends keyof T ? NonNullable<T["status"]> : never;

/** What a reconcile can use. It is for one turn of one object. */
export interface ReconcileContext<R extends Resource = Resource> {
  /** Aborts when the Lease is lost, the grace period of a stop is over, or the turn has run for `timeoutMs`. */
  readonly signal: AbortSignal;
  /** The client, with `signal` on each call. What it writes to this object, the next turn is sure to see. */
  readonly cluster: Cluster;
  /** The store of the controller's kind, or of one under `owns` or `watches`. */
  cached<K extends Resource>(kind: K): Store<LiveOf<K>>;
  /** A copy of `child` that this object controls, by default in its namespace. The cluster deletes it with its owner. */
  own<T extends KubernetesObject>(child: T): T;
  /** Applies all that this controller has to say in the status. Nothing is sent if the object already says just that. */
  setStatus(status: Input<StatusOf<ObjectOf<R>>>): Promise<void>;
  /** A condition for `setStatus`, with `observedGeneration`, and a transition time that moves only with its status. */
  condition(condition: ConditionInput): Condition;
  /** Records an Event about the object. A failure is logged, and does not fail the turn. */
  event(event: EventInput): Promise<void>;
  /** Asks for another turn this long after the end of this one, unless one comes sooner. In `finalize`, the finalizer then stays. */
  requeueAfter(ms: number): void;
}

export interface ControllerOptions<R extends Resource = Resource> extends Selection {
  /** For logs, Events, and as the field manager of the status. By default, `site-controller` for the kind `Site`. */
  readonly name?: string | undefined;
  /** Brings the world into line with one object, which is a copy of its own. If it throws, it runs again later. */
  reconcile(object: LiveOf<R>, context: ReconcileContext<R>): unknown;
  /** Put on each object before its first reconcile. A deleted object goes to `finalize`, and is held until that succeeds. */
  readonly finalizer?:
    | { readonly name: string; finalize(object: LiveOf<R>, context: ReconcileContext<R>): unknown }
    | undefined;
  /** Told of an object that has gone or left the selection while this process was running, to drop what it keeps for it. */
  forget?(object: LiveOf<R>): unknown;
  /** Kinds whose objects this controller makes. A change to one gives its owner a turn. */
  readonly owns?: readonly (Resource | (Selection & { readonly kind: Resource }))[] | undefined;
  /** Other kinds that a reconcile depends on, each from `related`. */
  readonly watches?: readonly Related<LiveOf<R>>[] | undefined;
  readonly indexes?: Indexes<LiveOf<R>> | undefined;
  /** Whether a change to the status alone gives a turn. By default it does not, so that writing a status cannot spin. */
  statusMatters?(before: LiveOf<R>, after: LiveOf<R>): boolean;
  /** How many objects are reconciled at once. By default 8. */
  readonly concurrency?: number | undefined;
  /** The wait after a failure, which doubles with each further one. By default from 100 to 300,000. */
  readonly backoff?: { readonly firstMs?: number | undefined; readonly longestMs?: number | undefined } | undefined;
  /** When a turn's signal aborts. At twice this, the controller is no longer healthy. By default 600,000. */
  readonly timeoutMs?: number | undefined;
}

export interface LeaderElectionOptions {
  /** The Lease's name. */
  readonly name: string;
  /** By default the connection's, which in a Pod is the Pod's own. */
  readonly namespace?: string | undefined;
  /** How long the others wait for a leader that has fallen silent. By default 15,000. */
  readonly leaseDurationMs?: number | undefined;
  /** How long a leader works without having renewed. By default 10,000. */
  readonly renewDeadlineMs?: number | undefined;
  /** The time between tries to take or renew the Lease. By default 2,000. */
  readonly retryPeriodMs?: number | undefined;
}

/** One turn of one object, for metrics. */
export interface ReconcileReport {
  readonly controller: string;
  /** `namespace/name`, or the name alone. */
  readonly key: string;
  readonly failed: boolean;
  readonly durationMs: number;
  /** How long the key had been in the queue, and how many are in it now. */
  readonly waitedMs: number;
  readonly queueLength: number;
}

export interface RunOptions {
  /** Stops the controller. */
  readonly signal?: AbortSignal | undefined;
  /** How long a stop lets running reconciles go on before it aborts their signals. By default 10,000. */
  readonly gracePeriodMs?: number | undefined;
  /** With it, only the replica that holds this Lease works. */
  readonly leaderElection?: LeaderElectionOptions | undefined;
  /** Serves `/healthz` and `/readyz`, by default on every address. */
  readonly health?: { readonly port: number; readonly host?: string | undefined } | undefined;
  /** Told of each failure, and of who leads. By default, the console. */
  readonly onLog?: ((entry: LogEntry) => void) | undefined;
  readonly onReconciled?: ((report: ReconcileReport) => void) | undefined;
}
