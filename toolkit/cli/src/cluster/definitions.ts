import { setTimeout as sleep } from "node:timers/promises";
import { type Cluster, isNotFound, type Resource, TimeoutError } from "@kubewright/client";

interface Definition {
  spec?: {
    group?: string;
    scope?: string;
    names?: { kind?: string; plural?: string };
    versions?: { name?: string; served?: boolean }[];
  };
}

const SERVED_WITHIN_MS = 60_000;
const POLL_MS = 100;

/** What a CustomResourceDefinition makes the server serve. It has not been validated, so it may be malformed. */
export function resourcesDefinedBy(definition: object): Resource[] {
  const { group, scope, names, versions } = (definition as Definition).spec ?? {};
  return (Array.isArray(versions) ? versions : [])
    .filter((version) => version?.served)
    .map(({ name }) => ({
      apiVersion: `${group}/${name}`,
      kind: String(names?.kind),
      plural: String(names?.plural),
      namespaced: scope === "Namespaced",
    }));
}

/** Discovery lists a kind a moment after its definition is established, and a new version with no sign in the status. */
export async function waitUntilServed(cluster: Cluster, resource: Resource, name: string): Promise<void> {
  const endsAt = Date.now() + SERVED_WITHIN_MS;
  const definition = await cluster.wait(resource, name, { timeoutMs: SERVED_WITHIN_MS });
  for (const { apiVersion, kind } of resourcesDefinedBy(definition)) {
    while (!(await servedResource(cluster, apiVersion, kind))) {
      if (Date.now() > endsAt) throw new TimeoutError(`The server has not begun to serve ${kind} in ${apiVersion}.`);
      await sleep(POLL_MS);
    }
  }
}

export async function servedResource(
  cluster: Cluster,
  apiVersion: string,
  kind: string,
): Promise<Resource | undefined> {
  try {
    return await cluster.resource(apiVersion, kind);
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}
