import { valueAt } from "@kubewright/core-utils/rules";
import { detailsOf, invalid, invalidValue, notModelled, StatusError, success } from "../status.js";
import { listPage } from "../store/pages.js";
import { create } from "../writes/create.js";
import { remove } from "../writes/delete.js";
import { evict } from "../writes/evict.js";
import { type Patch, patch } from "../writes/patch.js";
import { replace } from "../writes/replace.js";
import { writeScale } from "../writes/scale.js";
import type { Outcome, Write } from "../writes/write.js";
import { type Body, mediaTypeOf, objectBody, parseBody, unsupportedMedia } from "./body.js";
import { jsonReply, type Reply } from "./messages.js";
import { inView } from "./negotiation.js";
import { deleteOptionsOf, flag, invalidOption, writeOf } from "./options.js";
import { listOf, listRequestOf } from "./reads.js";
import { type Call, notAllowed, SUBRESOURCE_VERBS } from "./route.js";

const PATCH_TYPES: ReadonlyMap<string, Patch["type"]> = new Map([
  ["application/json-patch+json", "json"],
  ["application/merge-patch+json", "merge"],
  ["application/strategic-merge-patch+json", "strategic"],
  ["application/apply-patch+yaml", "apply"],
]);

function verbOf({ request: { method }, resource, namespace, name, subresource }: Call): string | undefined {
  if (resource.kind.namespaced && !namespace) return undefined;
  if (method === "POST") return !name || subresource ? "create" : undefined;
  if (method === "DELETE") return name ? "delete" : "deletecollection";
  return name ? { PUT: "update", PATCH: "patch" }[method] : undefined;
}

export async function serveWrite(call: Call): Promise<Reply> {
  const { request, resource, subresource, view } = call;
  const verb = verbOf(call) ?? "";
  const verbs = subresource ? SUBRESOURCE_VERBS[subresource] : resource.kind.verbs;
  if (!verbs?.includes(verb)) throw notAllowed(request.method);
  if (verb.startsWith("delete")) return serveDelete(call);
  if (verb === "create" && (subresource || !resource.isStored)) return serveAction(call);
  const { object, isNew } = await (verb === "patch" ? servePatch(call) : serveObject(call, verb));
  return jsonReply(isNew ? 201 : 200, inView(view, object));
}

function contentOf(write: Write, { value, duplicates }: Body, refuse: (problem: string) => StatusError): unknown {
  if (duplicates.length > 0 && write.fieldValidation === "Strict") throw refuse(duplicates.join("; "));
  if (write.fieldValidation === "Warn") write.warnings.push(...duplicates);
  return value;
}

function serveObject(call: Call, verb: string): Promise<Outcome> {
  const write = writeOf(call, verb === "create" ? "CreateOptions" : "UpdateOptions");
  const body = contentOf(write, objectBody(call.request), (problem) => new StatusError(400, problem));
  if (call.subresource === "scale") return writeScale(call.server, write, { body });
  return (verb === "create" ? create : replace)(call.server, { ...write, body }, body);
}

export function patchTypesOf({ definition }: Call["resource"]): string[] {
  return [...PATCH_TYPES].flatMap(([media, type]) => (definition && type === "strategic" ? [] : media));
}

function servePatch(call: Call): Promise<Outcome> {
  const { server, request, query, resource } = call;
  const media = mediaTypeOf(request);
  const type = PATCH_TYPES.get(media);
  if (!type || (type === "strategic" && resource.definition)) throw unsupportedMedia(patchTypesOf(resource));
  if (type === "apply" && !query.get("fieldManager")) {
    throw invalidOption("PatchOptions", "fieldManager", "FieldValueRequired", "is required for an apply");
  }
  if (type !== "apply" && query.has("force")) {
    throw invalidOption("PatchOptions", "force", "FieldValueForbidden", "is only for an apply");
  }
  const write = writeOf(call, "PatchOptions");
  const body = contentOf(write, parseBody(request.body, type === "apply" ? "yaml" : "json"), (problem) =>
    type === "apply" ? new StatusError(400, problem) : invalid({ kind: "the patch" }, [invalidValue("patch", problem)]),
  );
  return (call.subresource === "scale" ? writeScale : patch)(
    server,
    { ...write, body },
    {
      type,
      body,
      force: flag(query, "force"),
    },
  );
}

async function serveDelete(call: Call): Promise<Reply> {
  const { server, request, resource, name } = call;
  const options = deleteOptionsOf(call.query, request.body ? objectBody(request).value : undefined);
  const write = { ...writeOf(call, "DeleteOptions"), dryRun: options.dryRun };
  if (!name) {
    const page = listPage(server, listRequestOf(call));
    for (const { metadata } of page.items) await remove(server, { ...write, name: metadata.name ?? "" }, options);
    return jsonReply(200, listOf(call, page));
  }
  const { object, isGone } = await remove(server, write, options);
  if (!isGone || resource.returnsDeleted) return jsonReply(200, inView(call.view, object));
  return jsonReply(200, success({ ...detailsOf(resource, name), uid: object.metadata.uid }));
}

/** A create that stores nothing. */
async function serveAction(call: Call): Promise<Reply> {
  const { apiVersion, kind } = call.resource.kind;
  const write = writeOf(call, "CreateOptions");
  const { value } = objectBody(call.request);
  if (kind === "SelfSubjectReview") {
    return jsonReply(201, { kind, apiVersion, metadata: {}, status: { userInfo: write.user } });
  }
  if (!call.subresource) throw notModelled(`what it takes to answer a ${kind}`);
  const options = deleteOptionsOf(call.query, valueAt(value, ["deleteOptions"]) ?? {});
  await evict(call.server, { ...write, dryRun: write.dryRun || options.dryRun }, value, options);
  return jsonReply(201, success(undefined, 201));
}
