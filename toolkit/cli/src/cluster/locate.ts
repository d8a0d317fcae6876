import { resolveKind } from "@kubewright/catalog";
import { type Cluster, isInvalid, type Resource } from "@kubewright/client";
import { type Issue, type KubernetesObject, originOf, parseRelease, quote } from "@kubewright/core-utils";
import { apiVersionIssues, typeIssues } from "../check/kubectl.js";
import { metadataText, type UncheckedObject } from "../check/metadata.js";
import { errorAt } from "../check/result.js";
import { resourcesDefinedBy, servedResource } from "./definitions.js";
import { groupOf, type Target } from "./target.js";

/** Gives an object's place in the cluster, or the issues for which it has none. */
export type Locate = (object: UncheckedObject) => Promise<Target | Issue[]>;

export function locator(cluster: Cluster, definitions: readonly object[], namespaceFlag: string | undefined): Locate {
  const defined = definitions.flatMap(resourcesDefinedBy);
  const served = new Map<string, Promise<Resource | undefined>>();

  return async (unchecked) => {
    const object = unchecked as unknown as KubernetesObject;
    const { apiVersion, kind } = object;
    const untyped = typeIssues(unchecked);
    const malformed = untyped.length > 0 ? untyped : apiVersionIssues(apiVersion);
    if (malformed.length > 0) return malformed;
    const name = metadataText(unchecked, "name");
    if (!name) {
      const why = metadataText(unchecked, "generateName")
        ? ": a generated name could not be found again"
        : ", as a string";
      return [errorAt("metadata.name", "FieldValueRequired", `is required${why}`)];
    }

    const key = `${apiVersion} ${kind}`;
    if (!served.has(key)) served.set(key, servedResource(cluster, apiVersion, kind));
    const live = await served.get(key)?.catch((error) => (isInvalid(error) ? undefined : Promise.reject(error)));
    const resource =
      live ?? defined.find((candidate) => candidate.apiVersion === apiVersion && candidate.kind === kind);
    if (!resource) return [await whyNotServed(cluster, apiVersion, kind)];

    const own = object.metadata?.namespace ?? "";
    if (typeof own !== "string") return [errorAt("metadata.namespace", "FieldValueTypeInvalid", "must be a string")];
    const namespace = resource.namespaced ? own || cluster.namespace : undefined;
    if (namespace !== undefined && namespaceFlag !== undefined && namespace !== namespaceFlag) {
      return [
        errorAt(
          "metadata.namespace",
          "FieldValueInvalid",
          `is ${quote(namespace)}, but --namespace is ${quote(namespaceFlag)}`,
        ),
      ];
    }
    const isPatch = originOf(object)?.patch === true;
    return {
      object,
      resource,
      type: `${groupOf(apiVersion)}/${kind}`,
      namespace,
      name,
      isPatch,
      awaitsDefinition: !live,
    };
  };
}

/** The catalog knows of misspellings, and a kind knows the releases that have it. */
async function whyNotServed(cluster: Cluster, apiVersion: string, kind: string): Promise<Issue> {
  const kubernetesVersion = await cluster.kubernetesVersion();
  const known = parseRelease(kubernetesVersion)
    ? await resolveKind(apiVersion, kind, { kubernetesVersion })
    : undefined;
  if (known?.status === "invalid") return known.issue;
  const issues = known?.status === "found" ? known.kind.validate({}, { kubernetesVersion, partial: true }).issues : [];
  return (
    issues.find(({ severity, field }) => severity === "error" && field === "apiVersion") ??
    errorAt(
      "kind",
      "FieldValueNotFound",
      `the cluster does not serve ${kind} in ${apiVersion}, and no input defines it`,
    )
  );
}
