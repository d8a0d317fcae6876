/** What a server says of itself. */
import { groupOf } from "@kubewright/core-utils";
import { type Resource, subresourcesOf, versionOf } from "../resources/resource.js";
import type { Server } from "../server.js";
import { notModelled } from "../status.js";
import { type ApiRequest, jsonReply, type Reply } from "./messages.js";
import { noSuchPath, notAllowed, SUBRESOURCE_VERBS } from "./route.js";

export async function describeServer(
  server: Server,
  { method, headers: { accept } }: ApiRequest,
  steps: readonly string[],
): Promise<Reply> {
  const [root = "", ...rest] = steps;
  if (method !== "GET") throw notAllowed(method);
  if (["healthz", "livez", "readyz"].includes(root)) {
    return { status: 200, headers: [["content-type", "text/plain"]], body: "ok" };
  }
  // kubectl wants this document before it sends the items of a List. In protobuf, it says "2.0" and defines nothing.
  if (root === "openapi" && rest[0] === "v2" && accept?.includes("protobuf")) {
    return { status: 200, headers: [["content-type", "application/octet-stream"]], body: "\n\x032.0" };
  }
  if (root === "metrics" || root === "logs" || (root === "openapi" && rest[0] !== "v3")) {
    throw notModelled(`/${steps.join("/")}`);
  }
  const document =
    root === "openapi"
      ? await (await import("./openapi.js")).openApiDocument(server, rest.slice(1))
      : await documentAt(server, root, rest);
  if (!document) throw noSuchPath();
  return jsonReply(200, document);
}

async function documentAt(server: Server, root: string, rest: readonly string[]): Promise<object | undefined> {
  const minor = String(server.release);
  if (root === "version") return { major: "1", minor, gitVersion: `v1.${minor}.0+sandbox`, platform: "sandbox" };
  if (root !== "api" && root !== "apis") return undefined;
  if (root === "api" && rest.length === 0)
    return { kind: "APIVersions", versions: ["v1"], serverAddressByClientCIDRs: [] };
  if (root === "api" || rest.length === 2) {
    const groupVersion = rest.join("/");
    const resources = (await server.resources.where((apiVersion) => apiVersion === groupVersion)).flatMap((resource) =>
      entriesOf(resource, server.release),
    );
    return resources.length > 0 ? { kind: "APIResourceList", apiVersion: "v1", groupVersion, resources } : undefined;
  }
  const [name] = rest;
  const isWanted = (apiVersion: string) => (name === undefined ? apiVersion !== "v1" : groupOf(apiVersion) === name);
  const groups = groupsOf(await server.resources.where(isWanted));
  if (name === undefined) return { kind: "APIGroupList", apiVersion: "v1", groups };
  return groups[0] && { kind: "APIGroup", apiVersion: "v1", ...groups[0] };
}

/** Stable versions come first, then beta and alpha, each from the newest; any other name comes last. */
function rankOf(version: string): number {
  const [, major, stage, minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version) ?? [];
  return major ? ["alpha", "beta", undefined].indexOf(stage) * 1e12 + Number(major) * 1e6 + Number(minor) : -1;
}

function groupsOf(resources: readonly Resource[]): object[] {
  const apiVersions = [...new Set(resources.map(({ kind }) => kind.apiVersion))];
  return [...new Set(apiVersions.map(groupOf))].map((name) => {
    const versions = apiVersions
      .filter((apiVersion) => groupOf(apiVersion) === name)
      .map((groupVersion) => ({ groupVersion, version: versionOf(groupVersion) }))
      .sort((a, b) => rankOf(b.version) - rankOf(a.version) || (a.version < b.version ? -1 : 1));
    return { name, versions, preferredVersion: versions[0] };
  });
}

const BODIES: Readonly<Record<string, object>> = {
  scale: { group: "autoscaling", version: "v1", kind: "Scale" },
  eviction: { group: "policy", version: "v1", kind: "Eviction" },
};

function entriesOf(resource: Resource, release: number): object[] {
  const { definition, shortNames, categories } = resource;
  const { plural, namespaced, kind, verbs } = resource.kind;
  const singularName = definition?.spec.names.singular ?? kind.toLowerCase();
  const own = { name: plural, singularName, namespaced, kind, verbs, shortNames };
  const parts = subresourcesOf(resource, release)
    .filter((name) => SUBRESOURCE_VERBS[name])
    .map((name) => ({
      name: `${plural}/${name}`,
      singularName: "",
      namespaced,
      kind,
      ...BODIES[name],
      verbs: SUBRESOURCE_VERBS[name],
    }));
  return [categories?.length ? { ...own, categories } : own, ...parts];
}
