import { type Checker, createChecker } from "@kubewright/check";
import { type Cluster, isInvalid, type Resource } from "@kubewright/client";
import { groupOf, type Issue, type KubernetesObject, originOf, quote } from "@kubewright/core-utils";
import { metadataText, textOf, type UncheckedObject } from "../validate/metadata.js";
import { resourcesDefinedBy, servedResource } from "./definitions.js";
import type { Target } from "./target.js";

/** Gives an object's place in the cluster, or the issues for which it has none. */
export type Locate = (object: UncheckedObject) => Promise<Target | Issue[]>;

export function locator(
  cluster: Cluster,
  checker: Checker | undefined,
  definitions: readonly object[],
  namespaceFlag: string | undefined,
): Locate {
  const defined = definitions.flatMap(resourcesDefinedBy);
  const served = new Map<string, Promise<Resource | undefined>>();

  return async (unchecked) => {
    const object = unchecked as unknown as KubernetesObject;
    const { apiVersion, kind } = object;
    if (!textOf(apiVersion) || !textOf(kind)) return [...(await (await createChecker()).check(unchecked)).issues];
    const name = metadataText(unchecked, "name");
    if (!name) {
      const why = metadataText(unchecked, "generateName")
        ? ": a generated name could not be found again"
        : ", as a string";
      return [errorAt("object/rule", "metadata.name", "FieldValueRequired", `is required${why}`)];
    }

    const key = `${apiVersion} ${kind}`;
    if (!served.has(key)) served.set(key, servedResource(cluster, apiVersion, kind));
    const live = await served.get(key)?.catch((error) => (isInvalid(error) ? undefined : Promise.reject(error)));
    const resource =
      live ?? defined.find((candidate) => candidate.apiVersion === apiVersion && candidate.kind === kind);
    if (!resource) return [await whyNotServed(checker, apiVersion, kind)];

    const own = object.metadata?.namespace ?? "";
    if (typeof own !== "string")
      return [errorAt("object/decode", "metadata.namespace", "FieldValueTypeInvalid", "must be a string")];
    const namespace = resource.namespaced ? own || cluster.namespace : undefined;
    if (namespace !== undefined && namespaceFlag !== undefined && namespace !== namespaceFlag) {
      return [
        errorAt(
          "object/rule",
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

function errorAt(code: string, field: string, reason: Issue["reason"], message: string): Issue {
  return { severity: "error", code, field, reason, message, path: field.split(".") };
}

/** The checker knows of misspellings, and of the releases that have a kind. */
async function whyNotServed(checker: Checker | undefined, apiVersion: string, kind: string): Promise<Issue> {
  const verdict = await checker?.check({ apiVersion, kind }, { operation: "apply", partial: true });
  const message = `the cluster does not serve ${kind} in ${apiVersion}, and no input defines it`;
  return (
    verdict?.issues.find(({ severity, code }) => severity === "error" && /^(?:kind|api)\//.test(code)) ??
    errorAt("kind/unknown", "kind", "FieldValueNotFound", message)
  );
}
