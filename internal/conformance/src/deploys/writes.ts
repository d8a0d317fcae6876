/** Writes objects of any built-in kind to a real server. */
import { findKind } from "@kubewright/catalog";
import type { AnyKind } from "@kubewright/core-utils";
import type { Connection, Reply } from "@kubewright/servers";
import { type JsonObject, valueAt } from "../json.js";
import { collectionPath, MERGE_PATCH, nameOf } from "../server/resource.js";
import { NotStoredError } from "../server/store.js";

async function collectionOf(object: JsonObject): Promise<string> {
  const kind = (await findKind(String(object.apiVersion), String(object.kind))) as AnyKind;
  return collectionPath(kind, String(valueAt(object, ["metadata", "namespace"])));
}

export const pathOf = async (object: JsonObject): Promise<string> => `${await collectionOf(object)}/${nameOf(object)}`;

export async function create(server: Connection, object: JsonObject): Promise<Reply<JsonObject>> {
  const reply = await server.request<JsonObject>(
    "POST",
    `${await collectionOf(object)}?fieldValidation=Strict`,
    object,
  );
  // It lost a race to charge a quota.
  return reply.body.reason === "Conflict" ? create(server, object) : reply;
}

/** Creates an object that the scenario needs, and throws if it is refused. */
export async function hold(server: Connection, object: JsonObject): Promise<void> {
  const { status, body } = await create(server, object);
  if (status >= 300) throw new NotStoredError(`${object.kind} ${nameOf(object)}: ${body.message}`);
  // Admission taints a new Node as not ready, and no kubelet will say otherwise.
  if (object.kind === "Node") await server.request("PATCH", await pathOf(object), { spec: object.spec }, MERGE_PATCH);
}
