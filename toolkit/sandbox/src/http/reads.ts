import type { ApiObject } from "../object.js";
import { notModelled, StatusError } from "../status.js";
import { type ListRequest, listPage, type Page } from "../store/pages.js";
import { selectionOf } from "../store/selection.js";
import { read } from "../writes/commit.js";
import { scaleOf } from "../writes/scale.js";
import { jsonReply, type Reply } from "./messages.js";
import { inView } from "./negotiation.js";
import { flag, invalidOption, wholeNumber } from "./options.js";
import { type Call, notAllowed, SUBRESOURCE_VERBS } from "./route.js";
import { openWatch } from "./watch.js";

export function serveRead(call: Call, watches: Set<() => void>): Reply {
  const { server, resource, name, subresource, query, view } = call;
  if (!(subresource ? SUBRESOURCE_VERBS[subresource] : resource.kind.verbs)?.includes("get")) throw notAllowed("GET");
  if (!resource.isStored) throw notModelled(resource.key);
  if (!name && flag(query, "watch")) return jsonReply(200, openWatch(call, listRequestOf(call), watches));

  if ((wholeNumber(query, "resourceVersion") ?? 0) > server.store.revision) {
    const message = "resourceVersion is newer than any that the server has given";
    throw new StatusError(504, message, {
      causes: [{ reason: "ResourceVersionTooLarge", message }],
      retryAfterSeconds: 1,
    });
  }
  if (!name) return jsonReply(200, listOf(call, listPage(server, listRequestOf(call))));
  const object = read(server, call);
  return jsonReply(200, inView(view, subresource === "scale" ? scaleOf(resource, object) : object));
}

export function listRequestOf({ resource, namespace, query }: Call): ListRequest {
  const selection = selectionOf(resource, query.get("labelSelector") ?? "", query.get("fieldSelector") ?? "");
  const [revision, limit] = [wholeNumber(query, "resourceVersion"), wholeNumber(query, "limit")];
  const [match, token] = [query.get("resourceVersionMatch"), query.get("continue") || undefined];
  if (token && revision) throw new StatusError(400, "resourceVersion cannot be given beside continue");
  if (match && !flag(query, "watch") && (revision === undefined || (match === "Exact" && revision === 0))) {
    throw invalidOption("ListOptions", "resourceVersionMatch", "FieldValueForbidden", "needs a resourceVersion");
  }
  const isExact = match ? match === "Exact" : Boolean(limit);
  return { resource, namespace, selection, limit, continue: token, revision: (isExact && revision) || undefined };
}

export function listOf({ resource: { kind, definition }, view }: Call, { metadata, items }: Page): object {
  if (view === "metadata") {
    const partial = items.map((item) => inView(view, item));
    return { kind: "PartialObjectMetadataList", apiVersion: "meta.k8s.io/v1", metadata, items: partial };
  }
  const { apiVersion } = kind;
  if (definition)
    return { apiVersion, kind: definition.spec.names.listKind, metadata: { continue: "", ...metadata }, items };
  const untyped = ({ apiVersion: _version, kind: _kind, ...item }: ApiObject) => item;
  return { kind: `${kind.kind}List`, apiVersion, metadata, items: items.map(untyped) };
}
