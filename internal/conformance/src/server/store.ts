import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "@kubewright/servers";
import { itemsAt, type JsonObject, valueAt, withValue } from "../json.js";
import { canCreate, nameOf, type Resource, type ResourceType, resourceOf } from "./resource.js";

const namespaces: ResourceType = { apiVersion: "v1", plural: "namespaces", namespaced: false };
const crds: ResourceType = {
  apiVersion: "apiextensions.k8s.io/v1",
  plural: "customresourcedefinitions",
  namespaced: false,
};

/** The server would not store an object. */
export class NotStoredError extends Error {
  override readonly name = "NotStoredError";
}

export const uniqueTag = (): string => `t${randomBytes(3).toString("hex")}`;

/** Really creates an object, gives `use` the object as read back, and deletes it again. */
export async function whileStored<T>(
  resource: Resource,
  object: JsonObject,
  use: (stored: JsonObject) => Promise<T>,
): Promise<T> {
  const created = await resource.create(object);
  if (created.status >= 300) throw new NotStoredError(`${object.kind} ${nameOf(object)}: ${created.body.message}`);
  const name = nameOf(created.body);
  try {
    // More of a CRD is immutable once it is established.
    if (object.kind === "CustomResourceDefinition") {
      await until(`${name} is established`, async () => isEstablished((await resource.get(name)).body));
    }
    const { body } = await resource.get(name);
    return await use(withValue(body, ["metadata", "managedFields"], undefined));
  } finally {
    await resource.remove(name);
  }
}

export function inOwnNamespace<T>(server: Connection, use: (namespace: string) => Promise<T>): Promise<T> {
  const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: `conformance-${uniqueTag()}` } };
  return whileStored(resourceOf(server, namespaces), namespace, (stored) => use(nameOf(stored)));
}

/** False for a CRD whose rules call functions that the server's release lacks. */
export async function canInstall(server: Connection, crd: JsonObject): Promise<boolean> {
  return (await resourceOf(server, crds).dryRunCreate(crd)).status < 300;
}

export function whileInstalled<T>(
  server: Connection,
  crd: JsonObject,
  type: ResourceType,
  use: () => Promise<T>,
): Promise<T> {
  const resource = resourceOf(server, crds);
  const name = nameOf(crd);
  return whileStored(resource, crd, async () => {
    await until(`${name} is served`, () => canCreate(server, type));
    return use();
  }).then(async (result) => {
    await until(`${name} is gone`, async () => (await resource.get(name)).status === 404);
    return result;
  });
}

function isEstablished(crd: JsonObject): boolean {
  return itemsAt(crd, ["status", "conditions"]).some(
    (condition) => valueAt(condition, ["type"]) === "Established" && valueAt(condition, ["status"]) === "True",
  );
}

/** Polls, and throws after a minute. */
export async function until(what: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(50);
  }
}
