import { isObject } from "@kubewright/core-utils/rules";
import type { Status } from "@kubewright/meta-v1";
import { at, type Collection } from "../address.js";
import { decodeAnswer } from "../http/answer.js";
import { seconds } from "../http/deadline.js";
import { linesOf } from "../http/lines.js";
import type { Session } from "../http/session.js";
import type { WatchOptions } from "../options.js";
import type { StoredObject } from "../resource.js";
import { selectorQuery } from "../selectors.js";
import { errorOf } from "../status/error-of.js";

const DEFAULT_SILENCE_MS = 90_000;

export interface StreamEvent {
  readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK";
  readonly object: StoredObject;
}

/** The events of one watch request, until the server ends it. It throws when the connection breaks or goes silent. */
export async function* watchStream(
  session: Session,
  collection: Collection,
  resourceVersion: string | undefined,
  options: WatchOptions,
): AsyncGenerator<StreamEvent> {
  const silenceMs = options.silenceMs ?? DEFAULT_SILENCE_MS;
  // Bookmarks are not promised. So the server is asked to end the watch early, and a longer silence is a dead line.
  const timeoutSeconds = Math.min(Math.max(1, Math.floor(silenceMs / 1500)), 3600);
  const query = { ...selectorQuery(options), watch: true, allowWatchBookmarks: true, resourceVersion, timeoutSeconds };
  const deadline = session.begin(options.signal);
  const listen = () => deadline.start(silenceMs, () => `The watch was silent for ${seconds(silenceMs)}.`);
  try {
    listen();
    const { body } = await session.open({ method: "GET", ...at(collection), query }, deadline.signal, options);
    for await (const line of linesOf(body, "drop")) {
      deadline.signal.throwIfAborted();
      if (line === "") continue;
      // The time that the caller spends on an event is not the server's silence.
      deadline.stop();
      const event = decodeAnswer<StreamEvent | { type: "ERROR"; object: Status }>(session.server, line, isEvent);
      if (event.type === "ERROR") throw errorOf(event.object);
      yield event;
      listen();
    }
  } finally {
    session.end(deadline);
  }
}

function isEvent({ type, object }: Record<string, unknown>): boolean {
  return isObject(object) && (type === "ERROR" || isObject(object.metadata));
}
