import { groupOf, type KubernetesObject, type TypeMeta } from "@kubewright/core-utils";
import type { Address } from "../address.js";
import type { Discovery } from "../discovery.js";
import type { Session } from "../http/session.js";
import type { OfflineCheck } from "../offline-check.js";

/** What the calls on many objects need of a connection. */
export interface Context {
  readonly session: Session;
  readonly discovery: Discovery;
  readonly offline: OfflineCheck;
  readonly namespace: string;
  readonly fieldManager: string;
  readonly validates: boolean;
}

/** An input object whose place in the cluster is known. */
export interface Target extends Address {
  readonly object: KubernetesObject;
  /** Made by `Kind.patch()`. */
  readonly isPatch: boolean;
  /** Its kind is not served yet, but a CustomResourceDefinition among the inputs defines it. */
  readonly awaitsDefinition: boolean;
}

export const NAMESPACE = "Namespace";
export const DEFINITION = "CustomResourceDefinition.apiextensions.k8s.io";

/** A kind whatever its version, as Kubernetes spells it: `Deployment.apps`, `Service`. */
export function groupKindOf({ apiVersion, kind }: TypeMeta): string {
  const group = groupOf(apiVersion);
  return group ? `${kind}.${group}` : kind;
}

export function identityOf({ resource, namespace, name }: Address): string {
  return JSON.stringify([groupKindOf(resource), namespace, name]);
}

/** The name that the definition of a custom kind has. */
export function definitionNameOf({ resource }: Pick<Address, "resource">): string {
  return `${resource.plural}.${groupOf(resource.apiVersion)}`;
}
