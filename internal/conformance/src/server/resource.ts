import type { Connection, Reply } from "@kubewright/servers";
import { descendants, type JsonObject, valueAt, withValue } from "../json.js";

/** What it takes to address a kind. */
export interface ResourceType {
  readonly apiVersion: string;
  readonly plural: string;
  readonly namespaced: boolean;
}

/** The objects of one kind in one namespace. */
export interface Resource {
  dryRunCreate(object: JsonObject): Promise<Reply<JsonObject>>;
  dryRunUpdate(object: JsonObject): Promise<Reply<JsonObject>>;
  create(object: JsonObject): Promise<Reply<JsonObject>>;
  get(name: string): Promise<Reply<JsonObject>>;
  /** Deletes an object, and its finalizers, since no controller is there to act on them. */
  remove(name: string): Promise<void>;
}

const strictDryRun = "?dryRun=All&fieldValidation=Strict";
export const MERGE_PATCH = { "content-type": "application/merge-patch+json" } as const;

export const nameOf = (object: JsonObject): string => String(valueAt(object, ["metadata", "name"]) ?? "");

const groupPath = (apiVersion: string): string => `${apiVersion.includes("/") ? "/apis" : "/api"}/${apiVersion}`;

export function collectionPath(type: ResourceType, namespace: string): string {
  return `${groupPath(type.apiVersion)}${type.namespaced ? `/namespaces/${namespace}` : ""}/${type.plural}`;
}

export function resourceOf(server: Connection, type: ResourceType, namespace = "default"): Resource {
  const collection = collectionPath(type, namespace);
  const pathOf = (name: string) => `${collection}/${encodeURIComponent(name)}`;
  const get = (name: string) => server.request<JsonObject>("GET", pathOf(name));
  const send = (method: "POST" | "PUT", path: string, object: JsonObject) =>
    server.request<JsonObject>(method, path, object).catch(async (error: NodeJS.ErrnoException) => {
      if (error.code !== "ECONNRESET") throw error;
      // The server hangs up when an object makes its validation panic. If it is gone instead, this throws.
      const alive = await server.request<JsonObject>("GET", "/version");
      return { ...alive, status: 500, body: { message: "the server hung up" } };
    });
  return {
    get,
    create: (object) => send("POST", `${collection}?fieldValidation=Strict`, object),
    dryRunCreate: (object) => send("POST", collection + strictDryRun, object),
    async dryRunUpdate(object) {
      const path = pathOf(nameOf(object)) + strictDryRun;
      const reply = await send("PUT", path, object);
      if (reply.status !== 409) return reply;
      // The server's own controllers write the status of some kinds, which moves the version on.
      const version = ["metadata", "resourceVersion"];
      const current = await get(nameOf(object));
      return send("PUT", path, withValue(object, version, valueAt(current.body, version)));
    },
    async remove(name) {
      const path = pathOf(name);
      const deleted = await server.request("DELETE", `${path}?gracePeriodSeconds=0&propagationPolicy=Background`);
      if (deleted.status >= 400 && deleted.status !== 404) throw new Error(`Deleting ${path} gave ${deleted.status}`);
      if (type.plural === "namespaces") await server.request("PUT", `${path}/finalize`, { metadata: { name } });
      await server.request("PATCH", path, { metadata: { finalizers: null } }, MERGE_PATCH);
    },
  };
}

export async function canCreate(server: Connection, type: ResourceType): Promise<boolean> {
  type Discovery = { resources?: { name: string; verbs: string[] }[] };
  const { body } = await server.request<Discovery>("GET", groupPath(type.apiVersion));
  return body.resources?.some(({ name, verbs }) => name === type.plural && verbs.includes("create")) ?? false;
}

/** Moves an object that names its namespace, along with its references to that namespace. */
export function inNamespace(object: JsonObject, namespace: string): JsonObject {
  const old = valueAt(object, ["metadata", "namespace"]);
  return [...descendants(object)]
    .filter(([path, value]) => path.at(-1) === "namespace" && value === old)
    .reduce((moved, [path]) => withValue(moved, path, namespace), object);
}
