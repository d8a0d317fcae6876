import { builtInKinds } from "@kubewright/catalog";
import { expect } from "vitest";
import type { SandboxOptions } from "../../src/index.js";
import { start } from "../support.js";

export const object = (apiVersion: string, kind: string, name: string, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...rest,
});

export const container = (name: string, rest = {}) => ({ name, image: "web:1", ...rest });

export const sized = (name: string, requests?: object, limits?: object, rest = {}) =>
  container(name, { resources: { requests, limits }, ...rest });

export const pod = (spec = {}, metadata = {}) =>
  object("v1", "Pod", "web", { spec: { containers: [container("web")], ...spec } }, metadata);

export const claim = (storage: string, spec = {}, metadata = {}) => {
  const whole = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage } }, ...spec };
  return object("v1", "PersistentVolumeClaim", "data", { spec: whole }, metadata);
};

export const storageClass = (name: string, rest = {}, metadata = {}) =>
  object("storage.k8s.io/v1", "StorageClass", name, { provisioner: "example.com/disk", ...rest }, metadata);

export const priorityClass = (name: string, value: number, rest = {}) =>
  object("scheduling.k8s.io/v1", "PriorityClass", name, { value, ...rest });

export const runtimeClass = (name: string, rest = {}) =>
  object("node.k8s.io/v1", "RuntimeClass", name, { handler: "runsc", ...rest });

export const ACCEPTED = { status: 201 };
export const UPDATED = { status: 200 };

/** Matches an answer with this status, whose message has this text. */
export const refused = (text: string, status = 403) => ({
  status,
  body: { message: expect.stringContaining(text) },
});

/** A sandbox with a namespace that has these labels, and these objects created in turn. */
export async function cluster(objects = [], { labels, ...options }: SandboxOptions & { labels?: object } = {}) {
  const { send, merge } = await start(options);
  const namespace = object("v1", "Namespace", "shop", {}, { labels });
  async function collectionOf({ apiVersion, kind, metadata }) {
    const entry = builtInKinds.find((one) => one.apiVersion === apiVersion && one.kind === kind);
    const scope = (await entry.load()).namespaced ? `/namespaces/${metadata.namespace ?? namespace.metadata.name}` : "";
    return `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}${scope}/${entry.plural}`;
  }
  const pathOf = async (one) => `${await collectionOf(one)}/${one.metadata.name}`;
  const create = async (one) => send("POST", await collectionOf(one), one);
  for (const one of [namespace, ...objects]) expect(await create(one)).toMatchObject(ACCEPTED);
  return {
    namespace,
    create,
    dryRun: async (one) => send("POST", `${await collectionOf(one)}?dryRun=All`, one),
    patch: async (one, patch: object, subresource = "") => merge((await pathOf(one)) + subresource, patch),
    get: async (one) => (await send("GET", await pathOf(one))).body,
    remove: async (one) => send("DELETE", await pathOf(one)),
  };
}
