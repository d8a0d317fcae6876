import { type Checker, createChecker } from "@kubewright/check";
import { type Cluster, isForbidden, isInvalid, isNotFound, type Resource } from "@kubewright/client";
import { groupOf, parseRelease } from "@kubewright/core-utils";
import { resourcesDefinedBy } from "./definitions.js";

export const DEFINITIONS: Resource = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  plural: "customresourcedefinitions",
  namespaced: false,
};

/** Checks as the cluster's release, with a definition among the inputs, else the one in the cluster. */
export async function checkerFor(cluster: Cluster, definitions: readonly object[]): Promise<Checker | undefined> {
  const kubernetesVersion = await cluster.kubernetesVersion().catch(nothingIfHidden);
  if (kubernetesVersion === undefined || parseRelease(kubernetesVersion) === undefined) return undefined;
  return createChecker({
    kubernetesVersion,
    async definitions(apiVersion, kind) {
      const isWanted = (resource: Resource) => resource.apiVersion === apiVersion && resource.kind === kind;
      const definition =
        definitions.findLast((given) => resourcesDefinedBy(given).some(isWanted)) ??
        (await liveDefinition(cluster, apiVersion, kind).catch(nothingIfHidden));
      return definition ? [definition] : [];
    },
  });
}

async function liveDefinition(cluster: Cluster, apiVersion: string, kind: string): Promise<object> {
  const { plural } = await cluster.resource(apiVersion, kind);
  return cluster.get(DEFINITIONS, `${plural}.${groupOf(apiVersion)}`);
}

/** An aggregated API has no definition, and many accounts may not read one. The server alone then checks the object. */
function nothingIfHidden(error: unknown): undefined {
  if (!isNotFound(error) && !isForbidden(error) && !isInvalid(error)) throw error;
}
