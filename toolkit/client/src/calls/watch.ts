import type { Collection } from "../address.js";
import { type ClusterError, isClusterError, isConnectionError, isExpired, isTimeout } from "../errors.js";
import { sleep } from "../http/deadline.js";
import { retryDelayMs } from "../http/retry.js";
import type { Session } from "../http/session.js";
import type { WatchOptions } from "../options.js";
import type { StoredObject } from "../resource.js";
import { keyOf, snapshot } from "./list.js";
import { watchStream } from "./watch-stream.js";

/** A change to an object. A deleted object is given as it was last seen. */
export interface WatchEvent<T> {
  readonly type: "ADDED" | "MODIFIED" | "DELETED";
  readonly object: T;
}

/** Follows each list, so that a reader can tell an object that is absent from one that has not come yet. */
export const LISTED = { type: "LISTED" } as const;

/** A server that has just started refuses calls until it has loaded its roles and CRDs. */
const REFUSALS_TOLERATED = 5;

/** A stream that ends sooner than this, with nothing said, is not reopened at once. */
const SHORTEST_HEALTHY_STREAM_MS = 900;

/** The objects that exist, as ADDED, and then every change, across broken connections and lost history. */
export async function* watch(
  session: Session,
  collection: Collection,
  options: WatchOptions,
): AsyncGenerator<WatchEvent<StoredObject> | typeof LISTED> {
  const known = new KnownObjects();
  const lifetime = session.begin(options.signal);
  let resourceVersion: string | undefined;
  let position: "unlisted" | "current" | "lost" = "unlisted";
  let failures = 0;
  let refusals = 0;

  /** A function of its own, since a suspended generator would keep the whole list for as long as the watch lasts. */
  async function* listAnew(): AsyncGenerator<WatchEvent<StoredObject>, string | undefined> {
    const listed = await snapshot(session, collection, options);
    for (const event of known.replaceWith(listed.items)) {
      lifetime.signal.throwIfAborted();
      yield event;
    }
    return listed.resourceVersion;
  }

  try {
    for (let isFirst = true; ; isFirst = false) {
      let failure: ClusterError | undefined;
      let openedAt = Date.now();
      try {
        if (position !== "current") {
          const isFirstList = position === "unlisted";
          resourceVersion = yield* listAnew();
          position = "current";
          if (isFirstList) options.onSynced?.();
          yield LISTED;
          openedAt = Date.now();
        }
        for await (const { type, object } of watchStream(session, collection, resourceVersion, options)) {
          resourceVersion = object.metadata.resourceVersion;
          failures = refusals = 0;
          if (type !== "BOOKMARK") yield known.record({ type, object });
        }
        if (Date.now() - openedAt >= SHORTEST_HEALTHY_STREAM_MS) {
          failures = refusals = 0;
          continue;
        }
      } catch (error) {
        lifetime.signal.throwIfAborted();
        if (position === "unlisted" || !isClusterError(error)) throw error;
        if (hasLostHistory(error)) position = "lost";
        else if (!isOutage(error) && (isFirst || ++refusals > REFUSALS_TOLERATED)) throw error;
        options.onRetry?.(error);
        failure = error;
      }
      await sleep(retryDelayMs(failures++, failure), lifetime.signal);
    }
  } finally {
    session.end(lifetime);
  }
}

/** A watch as its callers see it. */
export async function* changes(
  session: Session,
  collection: Collection,
  options: WatchOptions,
): AsyncGenerator<WatchEvent<StoredObject>> {
  for await (const event of watch(session, collection, options)) if (event.type !== "LISTED") yield event;
}

/** The server's history no longer reaches back to our version, or, after a restore, not yet up to it. */
function hasLostHistory(error: ClusterError): boolean {
  const causes = error.status?.details?.causes ?? [];
  return causes.some(({ reason }) => reason === "ResourceVersionTooLarge") || isExpired(error);
}

function isOutage(error: ClusterError): boolean {
  const code = error.status?.code ?? 0;
  return code === 429 || code >= 500 || isConnectionError(error) || isTimeout(error);
}

/** What the caller has been told, so that after a new list it is told only the difference. */
class KnownObjects {
  /** The uid and version are copied out, because the caller may change the object it was given. */
  readonly #objects = new Map<string, { object: StoredObject; uid: unknown; resourceVersion: unknown }>();

  record(event: WatchEvent<StoredObject>): WatchEvent<StoredObject> {
    const { object } = event;
    const { uid, resourceVersion } = object.metadata;
    if (event.type === "DELETED") this.#objects.delete(keyOf(object));
    else this.#objects.set(keyOf(object), { object, uid, resourceVersion });
    return event;
  }

  replaceWith(items: readonly StoredObject[]): WatchEvent<StoredObject>[] {
    const events: WatchEvent<StoredObject>[] = [];
    const listed = new Map(items.map((item) => [keyOf(item), item]));
    for (const [key, { object, uid }] of this.#objects) {
      // The same name with another uid is another object.
      if (listed.has(key) && listed.get(key)?.metadata.uid === uid) continue;
      this.#objects.delete(key);
      events.push({ type: "DELETED", object });
    }
    for (const [key, object] of listed) {
      const before = this.#objects.get(key);
      if (before && before.resourceVersion === object.metadata.resourceVersion) continue;
      events.push(this.record({ type: before ? "MODIFIED" : "ADDED", object }));
    }
    return events;
  }
}
