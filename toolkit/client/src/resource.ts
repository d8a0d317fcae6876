import type { KubernetesObject, Live } from "@kubewright/core-utils";
import type { ObjectMeta } from "@kubewright/meta-v1";

/** Where a kind is served. Every kind is one, and `cluster.resource()` finds one for any other. */
export interface Resource {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
}

/** A kind as discovery describes it. */
export interface ServedResource extends Resource {
  /** What can be done with it: `get`, `list`, `watch`, `create` and so on. */
  readonly verbs: readonly string[];
  readonly shortNames: readonly string[];
}

/** An object of a kind that has no types here. */
export interface UntypedObject {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
  [field: string]: unknown;
}

/** The type of a kind's objects. */
export type ObjectOf<R> = R extends { create(...input: never[]): infer T } ? T : Record<string, unknown>;

/** The type of a kind's objects as the server returns them. */
export type LiveOf<R> = R extends { create(...input: never[]): infer T } ? Live<T> : StoredObject;

/** Any object, typed or a literal. A kind has an `apiVersion` and a `kind` too, and is told apart by its plural. */
export type AnyObject = (KubernetesObject & { plural?: undefined }) | UntypedObject;

/** An object without types, as the server returns it. */
export interface StoredObject extends UntypedObject {
  metadata: ObjectMeta & { name: string; uid: string; resourceVersion: string; creationTimestamp: string };
}

/** What a metadata-only list gives of an object. */
export type PartialObject = Pick<StoredObject, "apiVersion" | "kind" | "metadata">;

export function isResource(value: Resource | KubernetesObject): value is Resource {
  return typeof (value as Resource).plural === "string" && typeof (value as Resource).namespaced === "boolean";
}

export function isSecret({ apiVersion, kind }: Pick<Resource, "apiVersion" | "kind">): boolean {
  return apiVersion === "v1" && kind === "Secret";
}
