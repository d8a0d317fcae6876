import { type Checker, createChecker } from "@kubewright/check";
import { type Issue, type KubernetesObject, originOf, quote } from "@kubewright/core-utils";
import { isInvalid, unlessNotFound } from "../errors.js";
import type { ObjectOptions } from "../options.js";
import type { Resource } from "../resource.js";
import { resourcesDefinedBy } from "./definitions.js";
import type { Context, Target } from "./target.js";

/** Gives an object's place in the cluster, or the issues for which it has none. */
export type Locate = (object: KubernetesObject) => Promise<Target | Issue[]>;

export function locator(
  context: Context,
  checker: Checker | undefined,
  definitions: readonly object[],
  options: ObjectOptions,
): Locate {
  const defined = definitions.flatMap(resourcesDefinedBy);
  const served = new Map<string, Promise<Resource | undefined>>();
  const discover = (apiVersion: string, kind: string) =>
    context.discovery
      .resource(apiVersion, kind, options)
      .catch((error) => (isInvalid(error) ? undefined : unlessNotFound(error)));

  return async (object) => {
    if (!isText(object?.apiVersion) || !isText(object.kind))
      return [...(await (await createChecker()).check(object)).issues];
    const { apiVersion, kind } = object;
    const name = object.metadata?.name;
    if (!isText(name)) {
      const why = object.metadata?.generateName ? ": a generated name could not be found again" : ", as a string";
      return [errorAt("object/rule", ["metadata", "name"], "FieldValueRequired", `is required${why}`)];
    }

    const key = `${apiVersion} ${kind}`;
    if (!served.has(key)) served.set(key, discover(apiVersion, kind));
    const live = await served.get(key);
    const resource =
      live ?? defined.find((candidate) => candidate.apiVersion === apiVersion && candidate.kind === kind);
    if (!resource) return [await whyNotServed(checker, apiVersion, kind)];

    const own = object.metadata?.namespace ?? "";
    if (typeof own !== "string")
      return [errorAt("object/decode", ["metadata", "namespace"], "FieldValueTypeInvalid", "must be a string")];
    const asked = options.namespace;
    const namespace = resource.namespaced ? own || (asked ?? context.namespace) : undefined;
    if (namespace !== undefined && asked !== undefined && namespace !== asked) {
      const message = `is ${quote(namespace)}, but the call is for ${quote(asked)}`;
      return [errorAt("object/rule", ["metadata", "namespace"], "FieldValueInvalid", message)];
    }
    return { object, resource, namespace, name, isPatch: originOf(object)?.patch === true, awaitsDefinition: !live };
  };
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

export function errorAt(code: string, path: string[], reason: Issue["reason"], message: string): Issue {
  return { severity: "error", code, field: path.join("."), reason, message, path };
}

/** The checker knows of misspellings, and of the releases that have a kind. */
async function whyNotServed(checker: Checker | undefined, apiVersion: string, kind: string): Promise<Issue> {
  const verdict = await checker?.check({ apiVersion, kind }, { operation: "apply", partial: true });
  const message = `the cluster does not serve ${kind} in ${apiVersion}, and no input defines it`;
  return (
    verdict?.issues.find(({ severity, code }) => severity === "error" && /^(?:kind|api)\//.test(code)) ??
    errorAt("kind/unknown", ["kind"], "FieldValueNotFound", message)
  );
}
