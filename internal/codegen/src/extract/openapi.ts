/** The parts of an OpenAPI v2 document that facts come from. */

export interface GroupVersionKind {
  group: string;
  version: string;
  kind: string;
}

export interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  enum?: string[];
  items?: Schema;
  additionalProperties?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  /** In OpenAPI v3 alone. */
  default?: unknown;
  "x-kubernetes-list-type"?: string;
  "x-kubernetes-list-map-keys"?: string[];
  "x-kubernetes-map-type"?: string;
  "x-kubernetes-patch-strategy"?: string;
  "x-kubernetes-patch-merge-key"?: string;
  "x-kubernetes-group-version-kind"?: GroupVersionKind[];
}

export interface Operation {
  "x-kubernetes-action"?: string;
  "x-kubernetes-group-version-kind"?: GroupVersionKind;
}

export interface OpenApi {
  definitions: Record<string, Schema>;
  paths: Record<string, Record<string, Operation>>;
}

export function apiVersionOf({ group, version }: GroupVersionKind): string {
  return group ? `${group}/${version}` : version;
}

/** `io.k8s.api.apps.v1.Deployment` is the type `Deployment` of the package `apps-v1`. */
export function locate(definition: string): { folder: string; name: string } {
  const [group, version, name = ""] = definition.split(".").slice(-3);
  return { folder: `${group}-${version}`, name };
}
