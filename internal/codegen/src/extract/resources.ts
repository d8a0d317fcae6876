import type { KindRecord } from "../snapshot.js";
import { apiVersionOf, type OpenApi } from "./openapi.js";

export type Resource = Omit<KindRecord, "in">;

const verbOfAction: Record<string, string> = { post: "create", put: "update", watchlist: "watch" };
const resourcePath =
  /^\/(?:api|apis\/[^/]+)\/[^/]+\/(?:watch\/)?(namespaces\/\{namespace\}\/)?(\w+)(?:\/\{name\}(?:\/(\w+))?)?$/;

/** What the paths say of each kind, by `apiVersion kind`. A kind sent only to a subresource has no verbs. */
export function resourcesOf({ paths }: OpenApi): Map<string, Resource> {
  const resources = new Map<string, Resource>();
  const bodies = new Map<string, Resource>();
  const subresources = new Map<string, Set<string>>();

  for (const [path, operations] of Object.entries(paths)) {
    const [, inNamespace, plural, subresource] = resourcePath.exec(path) ?? [];
    if (!plural) continue;
    const collection = `${/^\/(?:api|apis\/([^/]+))\/([^/]+)/.exec(path)?.slice(1).filter(Boolean).join("/")} ${plural}`;
    for (const operation of Object.values(operations)) {
      const { "x-kubernetes-action": action, "x-kubernetes-group-version-kind": kind } = operation;
      if (!action || !kind) continue;
      const key = `${apiVersionOf(kind)} ${kind.kind}`;
      if (subresource) {
        subresources.set(collection, (subresources.get(collection) ?? new Set<string>()).add(subresource));
        if (action !== "connect")
          bodies.set(key, { plural: subresource, namespaced: true, verbs: [], subresources: [] });
        continue;
      }
      const resource = resources.get(key) ?? { plural, namespaced: false, verbs: [], subresources: [] };
      resource.namespaced ||= inNamespace !== undefined;
      resource.verbs = [...new Set([...resource.verbs, verbOfAction[action] ?? action])].sort();
      resources.set(key, resource);
    }
  }

  for (const [key, resource] of resources) {
    resource.subresources = [...(subresources.get(`${key.split(" ")[0]} ${resource.plural}`) ?? [])].sort();
  }
  return new Map([...bodies, ...resources]);
}
