import type { Resource } from "@kubewright/client";
import type { KubernetesObject } from "@kubewright/core-utils";

/** An input object whose place in the cluster is known. */
export interface Target {
  readonly object: KubernetesObject;
  readonly resource: Resource;
  /** The group and kind, whatever the version: `apps/Deployment`, `/Service`. */
  readonly type: string;
  readonly namespace: string | undefined;
  readonly name: string;
  /** Made by `Kind.patch()`. */
  readonly isPatch: boolean;
  /** Its kind is not served yet, but a CustomResourceDefinition among the inputs defines it. */
  readonly awaitsDefinition: boolean;
}

export const NAMESPACE = "/Namespace";
export const DEFINITION = "apiextensions.k8s.io/CustomResourceDefinition";

/** `Deployment shop/web`. */
export function labelOf({ resource, namespace, name }: Target): string {
  return `${resource.kind} ${namespace === undefined ? "" : `${namespace}/`}${name}`;
}

export function identityOf({ type, namespace, name }: Target): string {
  return JSON.stringify([type, namespace, name]);
}
