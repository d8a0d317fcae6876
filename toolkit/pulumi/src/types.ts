import type { FeatureGates, KindList, KubernetesObject, Live, Patch, TypeMeta } from "@kubewright/core-utils";
import type * as meta from "@kubewright/meta-v1";
import type * as pulumi from "@pulumi/pulumi";
import type { Given } from "./given.js";

/** `T` with a value, a Promise or an Output allowed at every depth. */
export type Args<T> = T extends readonly (infer Item)[]
  ? pulumi.Input<Args<Item>>[]
  : T extends object
    ? { [K in keyof T as K extends symbol ? never : K]: pulumi.Input<Args<T[K]>> }
    : T;

/** Like `Args`, with every field optional at every depth. */
export type PatchArgs<T> = Args<Patch<T>>;

type Implied = keyof TypeMeta | "metadata";
type Without<T, Names> = { [K in keyof T as K extends Names ? never : K]: T[K] };

type Wanted<T extends KubernetesObject> = Without<T, Implied | "status"> & Partial<Pick<T, Implied>>;

/** The arguments of a kind's class. The provider makes up a missing name, and the server owns the status. */
export type ResourceArgs<T extends KubernetesObject> = Args<Wanted<T>>;

type Widened<T> = T extends string ? string : T extends object ? { [K in keyof T]: Widened<T[K]> } : T;

/** In place of a type from `@pulumi/kubernetes/types/input`: like `Args` or `ResourceArgs`, with `string` for each enum. */
export type SdkArgs<T> = Args<Widened<T extends KubernetesObject ? Wanted<T> : T>>;

export type ResourcePatchArgs<T extends KubernetesObject> = PatchArgs<Without<T, "status">>;

export interface ResourceListArgs<T extends KubernetesObject> {
  apiVersion?: pulumi.Input<T["apiVersion"]>;
  kind?: pulumi.Input<`${T["kind"]}List`>;
  metadata?: pulumi.Input<ListMetaArgs>;
  items: pulumi.Input<pulumi.Input<ResourceArgs<T>>[]>;
}

export type ObjectMetaArgs = Args<meta.ObjectMeta>;
export type ObjectMetaPatchArgs = PatchArgs<meta.ObjectMeta>;
export type ListMetaArgs = Args<meta.ListMeta>;
export type ListMetaPatchArgs = PatchArgs<meta.ListMeta>;
export type LabelSelectorArgs = Args<meta.LabelSelector>;
export type LabelSelectorPatchArgs = PatchArgs<meta.LabelSelector>;
export type LabelSelectorRequirementArgs = Args<meta.LabelSelectorRequirement>;
export type LabelSelectorRequirementPatchArgs = PatchArgs<meta.LabelSelectorRequirement>;
export type OwnerReferenceArgs = Args<meta.OwnerReference>;
export type OwnerReferencePatchArgs = PatchArgs<meta.OwnerReference>;
export type ManagedFieldsEntryArgs = Args<meta.ManagedFieldsEntry>;
export type ManagedFieldsEntryPatchArgs = PatchArgs<meta.ManagedFieldsEntry>;
export type ConditionArgs = Args<meta.Condition>;
export type ConditionPatchArgs = PatchArgs<meta.Condition>;

export interface ValidationOptions {
  /** `"error"`, the default, stops the resource before it reaches the provider; `"warn"` only logs. */
  validation?: "error" | "warn" | "off";
  /** The release that judges, such as `1.34`. By default, the newest that serves the kind. */
  kubernetesVersion?: string;
  /** The cluster's feature gates, such as `{ HPAScaleToZero: true }`. */
  featureGates?: FeatureGates;
}

export interface ResourceOptions extends pulumi.CustomResourceOptions, ValidationOptions {}

/** Every field is there, as in `@pulumi/kubernetes`: an Output of a type that may be undefined has no properties to chain. */
type Chainable<T> = T extends readonly (infer Item)[]
  ? Chainable<Item>[]
  : T extends object
    ? { [K in keyof T]-?: Chainable<Exclude<T[K], undefined>> }
    : T;

type Outputs<State> = { readonly [K in keyof State]-?: pulumi.Output<Chainable<Exclude<State[K], undefined>>> };

/** An instance of a kind's class, or of its Patch class. */
export type Resource<T extends KubernetesObject> = pulumi.CustomResource & Outputs<Live<T>>;

export type ResourceList<T extends KubernetesObject> = pulumi.CustomResource &
  Outputs<Omit<KindList<T>, "items"> & { items: Live<T>[] }>;

/** `Plain` is the type that `Arguments` was made from. */
export interface ResourceClass<Arguments, Instance, Plain = never> {
  new <const Actual = never>(name: string, args?: Arguments | Given<Plain, Actual>, opts?: ResourceOptions): Instance;
  /** Reads an object that exists. Its `id` is `name`, or `namespace/name`. */
  get(name: string, id: pulumi.Input<pulumi.ID>, opts?: ResourceOptions): Instance;
  /** Also true for an instance of the same class of `@pulumi/kubernetes`. */
  isInstance(value: unknown): value is Instance;
}

type KindNames<Group> = { [K in keyof Group]: Group[K] extends { plural: string } ? K : never }[keyof Group] & string;
type ObjectOf<Export> = Export extends { create(input: never): infer T extends KubernetesObject } ? T : never;

/** For each kind `K` of a group: the classes `K`, `KPatch` and `KList`. */
export type Resources<Group> = {
  [K in KindNames<Group>]: ResourceClass<
    ResourceArgs<ObjectOf<Group[K]>>,
    Resource<ObjectOf<Group[K]>>,
    Wanted<ObjectOf<Group[K]>>
  >;
} & {
  [K in KindNames<Group> as `${K}Patch`]: ResourceClass<
    ResourcePatchArgs<ObjectOf<Group[K]>>,
    Resource<ObjectOf<Group[K]>>,
    Patch<Without<ObjectOf<Group[K]>, "status">>
  >;
} & {
  // The provider refuses to create these.
  [K in KindNames<Group> as `${K}List`]: ResourceClass<
    ResourceListArgs<ObjectOf<Group[K]>>,
    ResourceList<ObjectOf<Group[K]>>
  >;
};
