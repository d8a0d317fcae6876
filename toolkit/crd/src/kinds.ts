import {
  type AnyKind,
  defineKind,
  type Kind,
  type KubernetesObject,
  quote,
  type StructShape,
} from "@kubewright/core-utils";
import { type Cel, customBehaviour } from "./custom-behaviour.js";
import { applyDefaults } from "./defaults.js";
import { type CustomVersion, DefinitionError, readVersions } from "./definition.js";
import { hasRules } from "./schema.js";
import { shapeOf } from "./shapes.js";

/** A custom resource whose type is known only at run time. */
export interface CustomResource extends KubernetesObject {
  [field: string]: unknown;
}

export interface CustomKindDefinition extends Omit<CustomVersion, "served"> {
  readonly shape: StructShape;
  /** Needed when the schema has `x-kubernetes-validations`. Without it, each rule gives a warning. */
  readonly cel?: Cel | undefined;
}

const VERBS = ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"];

/** What the modules from `kubewright generate` call. To make a kind from a definition, use `customKind`. */
export function defineCustomKind<T extends KubernetesObject>(definition: CustomKindDefinition): Kind<T> {
  const { apiVersion, kind, plural, namespaced, hasStatus, scale, shape, schema, cel } = definition;
  const defined = defineKind<KubernetesObject>({
    apiVersion,
    kind,
    plural,
    namespaced,
    verbs: VERBS,
    subresources: [...(scale ? ["scale"] : []), ...(hasStatus ? ["status"] : [])],
    // No release removes a custom kind.
    releases: { newest: Infinity },
    shape,
    defaults: (object) => applyDefaults(object, schema),
    behaviour: customBehaviour(definition, cel),
  });
  return defined as unknown as Kind<T>;
}

export async function kindOfVersion<T extends KubernetesObject>(version: CustomVersion): Promise<Kind<T>> {
  const cel = hasRules(version.schema) ? (await import("./cel/index.js")).cel : undefined;
  return defineCustomKind({ ...version, shape: shapeOf(version), cel });
}

/** A kind for each version that a CustomResourceDefinition serves. Rejects with a `DefinitionError` for other input. */
export async function customKinds(definition: unknown): Promise<AnyKind[]> {
  return Promise.all(readVersions(definition).flatMap((version) => (version.served ? kindOfVersion(version) : [])));
}

/**
 * The kind that a CustomResourceDefinition serves as `version`, such as `v1`. The version may be left out when only
 * one is served. Rejects with a `DefinitionError` when there is no such kind.
 */
export async function customKind<T extends KubernetesObject = CustomResource>(
  definition: unknown,
  version?: string,
): Promise<Kind<T, T>> {
  const served = readVersions(definition).filter((one) => one.served);
  const nameOf = ({ apiVersion }: CustomVersion) => apiVersion.slice(apiVersion.indexOf("/") + 1);
  const [chosen, other] = served.filter((one) => version === undefined || nameOf(one) === version);
  if (chosen && !other) return (await kindOfVersion<T>(chosen)) as Kind<T, T>;
  const wanted = version === undefined ? "does not serve exactly one version" : `does not serve ${quote(version)}`;
  throw new DefinitionError([], `${wanted}; it serves ${served.map(nameOf).join(", ") || "none"}`);
}
