import type { KindReleases } from "@kubewright/core-utils";
import type { FieldTraits, ScalarType } from "@kubewright/core-utils/shapes";

export type TypeRef = (
  | ScalarRef
  | { readonly list: TypeRef; readonly keys?: readonly string[]; readonly set?: boolean }
  | { readonly map: TypeRef; readonly atomic?: boolean }
  | { readonly either: readonly [object: TypeRef, other: TypeRef] }
  | NamedRef
) & { readonly nullable?: boolean };

export interface ScalarRef {
  readonly scalar: ScalarType;
  readonly values?: readonly string[];
  /** The choices of an enum that are not all strings. They narrow the type alone. */
  readonly literals?: readonly (string | number | boolean)[];
}

export interface NamedRef {
  readonly ref: string;
  /** The folder name of the group package that has the type, such as `meta-v1`; left out for this group. */
  readonly from?: string;
  /** A kind inside another object, where `apiVersion` and `kind` may be left out. */
  readonly embedded?: boolean;
}

export interface FieldFacts extends FieldTraits {
  readonly name: string;
  readonly type: TypeRef;
  readonly description?: string;
}

export interface TypeFacts {
  /** A TypeScript identifier, unique in the group. */
  readonly name: string;
  readonly description?: string;
  readonly fields: readonly FieldFacts[];
  /** Dotted paths of the fields that the server always sets, which `Live<T>` requires. */
  readonly serverSets?: readonly string[];
  /** Set on the parts of a custom resource. An `open` one also takes fields that it does not name. */
  readonly custom?: "closed" | "open";
  /** Server-side apply replaces it whole. */
  readonly atomic?: boolean;
}

/** A hand-written export that a kind's module joins to the shape. */
export interface CodeRef {
  readonly module: string;
  readonly name: string;
}

export interface KindFacts {
  /** Also the name of its type. */
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly verbs: readonly string[];
  readonly subresources: readonly string[];
  readonly releases: KindReleases;
  readonly defaults?: CodeRef | undefined;
  readonly rules?: CodeRef | undefined;
}

/** A kind that a CustomResourceDefinition defines. */
export interface CustomKindFacts {
  /** The name of its type and its export. */
  readonly name: string;
  readonly description?: string;
  /** What `defineCustomKind` takes, less the shape and the CEL evaluator. */
  readonly definition: object;
  readonly usesCel: boolean;
}

export interface GroupFacts {
  readonly apiVersion: string;
  readonly types: readonly TypeFacts[];
  readonly kinds: readonly KindFacts[];
  readonly customKinds?: readonly CustomKindFacts[];
}

/** The named types that `type` refers to. */
export function namedRefs(type: TypeRef): NamedRef[] {
  if ("ref" in type) return [type];
  if ("either" in type) return type.either.flatMap(namedRefs);
  if ("scalar" in type) return [];
  return namedRefs("list" in type ? type.list : type.map);
}

/** The other group packages that a group's types refer to. */
export function referencedPackages(group: GroupFacts): string[] {
  const refs = group.types.flatMap((type) => type.fields.flatMap((field) => namedRefs(field.type)));
  return [...new Set(refs.flatMap((ref) => ref.from ?? []))].sort();
}
