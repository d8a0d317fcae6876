import { findKind } from "@kubewright/catalog";
import { type Cluster, isForbidden, isNotFound, type KindLookup, type Resource } from "@kubewright/client";
import type { AnyKind } from "@kubewright/core-utils";
import { resourcesDefinedBy } from "./definitions.js";
import { groupOf } from "./target.js";

export const DEFINITIONS: Resource = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  plural: "customresourcedefinitions",
  namespaced: false,
};

/** Finds what checks an object: a built-in kind, else a definition among the inputs, else the one in the cluster. */
export function kindLookup(definitions: readonly object[], cluster: () => Cluster): KindLookup {
  const found = new Map<string, Promise<AnyKind | undefined>>();

  async function find(apiVersion: string, kind: string): Promise<AnyKind | undefined> {
    const builtIn = await findKind(apiVersion, kind);
    if (builtIn) return builtIn;
    const isWanted = (resource: Resource) => resource.apiVersion === apiVersion && resource.kind === kind;
    const definition =
      definitions.findLast((given) => resourcesDefinedBy(given).some(isWanted)) ??
      (await liveDefinition(cluster(), apiVersion, kind));
    if (!definition) return undefined;
    const { customKinds, DefinitionError } = await import("@kubewright/crd");
    // A malformed definition is reported as an object of its own.
    return (
      await customKinds(definition).catch((error) => (error instanceof DefinitionError ? [] : Promise.reject(error)))
    ).find(isWanted);
  }

  return (apiVersion, kind) => {
    const key = `${apiVersion} ${kind}`;
    if (!found.has(key)) found.set(key, find(apiVersion, kind));
    return found.get(key);
  };
}

/** An aggregated API has none, and many accounts may not read them. The server alone then checks the object. */
async function liveDefinition(cluster: Cluster, apiVersion: string, kind: string): Promise<object | undefined> {
  try {
    const { plural } = await cluster.resource(apiVersion, kind);
    return await cluster.get(DEFINITIONS, `${plural}.${groupOf(apiVersion)}`);
  } catch (error) {
    if (isNotFound(error) || isForbidden(error)) return undefined;
    throw error;
  }
}
