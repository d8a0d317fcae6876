import { type ApiObject, withMetadata } from "../object.js";
import { inVersion } from "../resources/conversion.js";
import { StatusError } from "../status.js";
import { expired, type ListRequest, listPage } from "../store/pages.js";
import type { Change } from "../store/store.js";
import { DEFINITIONS } from "../writes/delete.js";
import { encodeJson } from "./messages.js";
import { inView } from "./negotiation.js";
import { flag, invalidOption, wholeNumber } from "./options.js";
import type { Call } from "./route.js";

const BOOKMARK_INTERVAL_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

type WatchEvent = readonly [type: string, object: ApiObject];

/** An object that enters or leaves the selection is added or deleted, as far as the watcher can tell. */
function eventOf(
  { server }: Call,
  { resource, namespace, selection }: ListRequest,
  change: Change,
): WatchEvent | undefined {
  const { type, entry, previous, revision } = change;
  if (entry.resource.key !== resource.key || (namespace && entry.namespace !== namespace)) return undefined;
  const object = inVersion(server, entry, resource);
  if (!selection) return [type, object];
  const old = previous && inVersion(server, previous, resource);
  const wasSelected = old !== undefined && selection(old);
  if (type !== "DELETED" && selection(object)) return [wasSelected ? "MODIFIED" : "ADDED", object];
  return wasSelected ? ["DELETED", withMetadata(old, { resourceVersion: String(revision) })] : undefined;
}

/** A line of JSON for each event. `watches` holds what ends it, for as long as it is open. */
export function openWatch(call: Call, request: ListRequest, watches: Set<() => void>): ReadableStream<Uint8Array> {
  const { server, query, resource, view } = call;
  const { store } = server;
  const { signal } = call.request;
  const start = wholeNumber(query, "resourceVersion") ?? 0;
  const timeoutSeconds = wholeNumber(query, "timeoutSeconds");
  const wantsBookmarks = flag(query, "allowWatchBookmarks");
  const isStreamedList = query.has("sendInitialEvents");
  if (isStreamedList && query.get("resourceVersionMatch") !== "NotOlderThan") {
    throw invalidOption("ListOptions", "resourceVersionMatch", "FieldValueForbidden", "must be NotOlderThan");
  }
  const startsWithState = isStreamedList ? flag(query, "sendInitialEvents") : start === 0;
  const state = startsWithState ? listPage(server, { ...request, limit: undefined, revision: undefined }).items : [];

  const undo: (() => void)[] = [];
  const release = (): void => {
    for (const step of undo.splice(0)) step();
  };

  function run(stream: ReadableStreamDefaultController<Uint8Array>): void {
    let told = startsWithState || start === 0 ? store.revision : start;
    const write = (type: string, object: object) => stream.enqueue(Buffer.from(`${encodeJson({ type, object })}\n`));
    const end = (error?: StatusError): void => {
      if (undo.length === 0) return;
      if (error) write("ERROR", error.status);
      release();
      stream.close();
    };
    const bookmark = (annotations?: Record<string, string>): void => {
      if (!wantsBookmarks || (!annotations && told >= store.revision)) return;
      told = store.revision;
      const { apiVersion, kind } = resource.kind;
      write("BOOKMARK", inView(view, { kind, apiVersion, metadata: { resourceVersion: String(told), annotations } }));
    };
    const tell = (change: Change): void => {
      if (undo.length === 0 || change.revision <= told) return;
      if (
        change.type === "DELETED" &&
        change.entry.resource.key === DEFINITIONS &&
        change.entry.name === resource.key
      ) {
        end();
        return;
      }
      try {
        const event = eventOf(call, request, change);
        if (!event) return;
        told = change.revision;
        write(event[0], inView(view, event[1]));
      } catch (error) {
        if (!(error instanceof StatusError)) throw error;
        end(error);
      }
    };
    const abort = (): void => {
      release();
      stream.error(signal?.reason);
    };
    const timeOut = (): void => {
      bookmark();
      end();
    };

    const ticker = setInterval(bookmark, BOOKMARK_INTERVAL_MS).unref();
    const timer = timeoutSeconds ? setTimeout(timeOut, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS)) : undefined;
    signal?.addEventListener("abort", abort);
    watches.add(end);
    undo.push(store.subscribe(tell), () => {
      clearInterval(ticker);
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      watches.delete(end);
    });

    for (const object of state) write("ADDED", inView(view, object));
    if (isStreamedList && startsWithState) bookmark({ "k8s.io/initial-events-end": "true" });
    const missed = store.changesAfter(told);
    if (missed) missed.forEach(tell);
    else end(expired(start));
    if (signal?.aborted) abort();
  }

  return new ReadableStream({ start: run, cancel: release });
}
