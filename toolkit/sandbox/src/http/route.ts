/** From a URL to the resource and the object that it names. */
import { type Resource, subresourcesOf } from "../resources/resource.js";
import type { Server } from "../server.js";
import { notModelled, StatusError } from "../status.js";
import type { ApiRequest } from "./messages.js";
import type { View } from "./negotiation.js";

export interface Place {
  readonly resource: Resource;
  /** Empty for a cluster-wide resource, or for all namespaces. */
  readonly namespace: string;
  /** Empty for a collection. */
  readonly name: string;
  readonly subresource: string | undefined;
}

export interface Call extends Place {
  readonly server: Server;
  readonly request: ApiRequest;
  readonly query: URLSearchParams;
  readonly view: View;
  readonly warnings: string[];
}

/** The verbs of each subresource that is modelled. */
export const SUBRESOURCE_VERBS: Readonly<Record<string, readonly string[]>> = {
  status: ["get", "patch", "update"],
  scale: ["get", "patch", "update"],
  eviction: ["create"],
  finalize: ["update"],
};

export function noSuchPath(): StatusError {
  return new StatusError(404, "the server serves nothing at this path", {});
}

export function notAllowed(method: string): StatusError {
  return new StatusError(405, `this path does not take ${method}`, {});
}

export function splitTarget(target: string): { steps: string[]; query: URLSearchParams } {
  const [, path = "", search] = /^([^?]*)(.*)$/s.exec(target) ?? [];
  try {
    return { steps: decodeURIComponent(path).split("/").filter(Boolean), query: new URLSearchParams(search) };
  } catch {
    throw new StatusError(400, "the path has a malformed escape");
  }
}

/** Undefined for a path above the resources, such as those of discovery. */
export async function locate(server: Server, [root, ...steps]: readonly string[]): Promise<Place | undefined> {
  const versionSteps = root === "api" ? 1 : root === "apis" ? 2 : Infinity;
  if (steps.length <= versionSteps) return undefined;
  const apiVersion = steps.splice(0, versionSteps).join("/");
  if (steps[0] === "watch") throw notModelled("the old paths under /watch: use ?watch=true");
  const isOfNamespace = apiVersion === "v1" && (steps[2] === "status" || steps[2] === "finalize");
  const namespace =
    steps[0] === "namespaces" && steps.length > 2 && !isOfNamespace ? (steps.splice(0, 2)[1] ?? "") : "";
  const [plural = "", name = "", subresource, ...rest] = steps;

  const resource = await server.resources.find(apiVersion, plural);
  if (!resource || (resource.kind.namespaced ? name && !namespace : namespace)) throw noSuchPath();
  if (subresource !== undefined) {
    if (!subresourcesOf(resource, server.release).includes(subresource)) throw noSuchPath();
    if (!SUBRESOURCE_VERBS[subresource]) throw notModelled(`the subresource ${plural}/${subresource}`);
    if (rest.length > 0) throw noSuchPath();
  }
  return { resource, namespace, name, subresource };
}
