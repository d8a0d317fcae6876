import type { ZodType } from "zod";
import type { FeatureGates } from "../feature-gates/state.js";
import type { Issue } from "../issue.js";
import type { Lifecycle } from "../release.js";
import type { Rule, UpdateRule } from "../rules/rule.js";
import type { StructShape } from "../shape.js";
import type { Draft, Input, KindInput, KindList, KindPatch, KubernetesObject, TypeMeta } from "../types.js";
import type { SchemaWithRules } from "../zod/types.js";

export interface ReleaseOptions {
  /** The release that judges: `1.34`, `v1.34` or `1.34.0`. By default, the newest that serves the kind. */
  readonly kubernetesVersion?: string | undefined;
  /** The server's `--feature-gates`, such as `{ HPAScaleToZero: true }`. The others are as the release has them. */
  readonly featureGates?: FeatureGates | undefined;
}

export interface ValidateOptions extends ReleaseOptions {
  /** Check the input as a server-side-apply body, as `patch` does. */
  readonly partial?: boolean | undefined;
  /** Keep all of the input's values out of messages. A Secret's always are. */
  readonly hideValues?: boolean | undefined;
}

export interface UpdateOptions extends Omit<ValidateOptions, "partial"> {
  /** Judge an update through the status subresource, which changes the status alone. */
  readonly subresource?: "status" | undefined;
}

export interface DefaultsOptions extends ReleaseOptions {
  /**
   * Gives the object as the server has it at one stage of a write, with the nulls that the server writes. `decoded` is
   * what admission and field ownership see: defaults and no other change. `stored` is what a later read returns.
   */
  readonly stage?: "decoded" | "stored" | undefined;
  /** The object that this one replaces, from which the server carries over its status and what it allocated. */
  readonly before?: object | undefined;
  /** Drops unknown fields instead of refusing them, as the server does without strict field validation. */
  readonly dropUnknown?: boolean | undefined;
}

/** Warnings leave an object valid. */
export type ValidationResult<T> =
  | { readonly valid: true; readonly issues: readonly Issue[]; readonly value: T }
  | { readonly valid: false; readonly issues: readonly Issue[]; readonly value?: undefined };

export interface KindReleases extends Lifecycle {
  /** The newest minor release that the package knows to serve the kind. */
  readonly newest: number;
  /** A feature gate without which a server does not serve the kind, and the release from which it is on by default. */
  readonly gate?: { readonly name: string; readonly onSince?: number } | undefined;
}

/** What a kind is, apart from its type. */
export interface KindInfo extends Readonly<TypeMeta> {
  /** The resource's name in URLs. For the body of a subresource, such as Scale, that subresource's name. */
  readonly plural: string;
  readonly namespaced: boolean;
  /** Such as `create` and `watch`; none for the body of a subresource. */
  readonly verbs: readonly string[];
  /** Such as `status` and `scale`. */
  readonly subresources: readonly string[];
  readonly releases: KindReleases;
  /** Its fields, as data. */
  readonly shape: StructShape;
}

/** Any kind: for code that is handed kinds and objects at run time. */
export interface AnyKind extends KindInfo {
  readonly schema: ZodType<KubernetesObject>;
  /** Top-level fields whose values must appear in no message. */
  readonly secretFields: readonly string[];
  validate(input: unknown, options?: ValidateOptions): ValidationResult<KubernetesObject>;
  validateUpdate(before: unknown, after: unknown, options?: UpdateOptions): ValidationResult<KubernetesObject>;
  withDefaults(input: object, options?: DefaultsOptions): KubernetesObject;
  is(input: unknown): boolean;
}

/** `Wanted`, while the argument's own type is inferred as `Given`. A constraint on `Given` would let unknown fields pass. */
type Inferring<Given, Wanted> = Wanted | ([Given] extends [never] ? Given : never);

type Created<Given, T, Named, Namespaced> = Named extends TypeMeta
  ? unknown extends Given
    ? T
    : Given extends { readonly metadata: { readonly name: string } }
      ? Given extends { readonly metadata: { readonly namespace: string } }
        ? Namespaced
        : Named
      : T
  : T;

/**
 * `Named` and `Namespaced` are `T` as `create` returns it when given a name, and when given a namespace too. Without them,
 * the type of `schema` hides its fields, so that a `Kind<Deployment>` is also a `Kind<KubernetesObject>`.
 */
export interface Kind<T extends KubernetesObject, Named = unknown, Namespaced = Named> extends AnyKind {
  readonly apiVersion: T["apiVersion"];
  readonly kind: T["kind"];
  /** A zod object with the verdict of `validate`, for use inside your own schemas. */
  readonly schema: Named extends TypeMeta ? SchemaWithRules<T> : ZodType<T>;
  /** Plain wire JSON with `apiVersion` and `kind` set. Throws a `ValidationError` that carries every issue. */
  create<Given>(
    input: Inferring<Given, Input<KindInput<T>>>,
    options?: ReleaseOptions,
  ): Created<Given, T, Named, Namespaced>;
  /** The server's verdict on creating `input`. Never throws and never changes `input`. */
  validate(input: unknown, options?: ValidateOptions): ValidationResult<T>;
  /** The server's verdict on replacing `before` with `after`. */
  validateUpdate(before: unknown, after: unknown, options?: UpdateOptions): ValidationResult<T>;
  /** A server-side-apply body. What is given is checked; throws a `ValidationError`. */
  patch(input: Input<KindPatch<T>>, options?: ReleaseOptions): KindPatch<T> & Pick<T, "apiVersion" | "kind">;
  /** A typed list of the items, each checked as by `create`. */
  list(items: readonly Input<KindInput<T>>[], options?: ReleaseOptions): KindList<T>;
  /** Whether `input` has this `apiVersion` and `kind`. It checks nothing else. */
  is(input: unknown): input is T;
  /** A copy as the server's dry run would return it, less what admission and allocation add. Runs no rule. */
  withDefaults(input: Input<KindInput<T>>, options?: DefaultsOptions): T;
}

/** Fills in a decoded object, in place. `release` is the minor release, such as 34, and `gates` what the caller set. */
export type Defaults<T> = (value: Draft<T>, release: number, gates?: FeatureGates) => void;

/** What the server does with a kind after defaults. */
export interface Behaviour<T> {
  /** Top-level fields whose values must appear in no message. */
  readonly secretFields?: readonly string[];
  /** The status given on create is kept. Otherwise a kind with a status subresource starts with an empty one. */
  readonly keepsStatus?: boolean;
  /** The rules say by `ratcheting` which old faults an update may keep. Otherwise an object with a `uid` keeps any. */
  readonly ratchetsByRule?: boolean;
  /** What the server changes before it validates. `previous` is the object that an update replaces. */
  readonly prepare?: (value: Draft<T>, release: number, previous: Draft<T> | undefined, gates?: FeatureGates) => void;
  /** What the server changes after it validates. Only `withDefaults` shows it. */
  readonly stored?: Defaults<T>;
  /** Runs on create and on update. */
  readonly always?: Rule<T>;
  /** Runs on create alone. */
  readonly create?: Rule<T>;
  /** Runs on update alone. */
  readonly update?: UpdateRule<T>;
  /** Runs, with no other rule, on an update of the status subresource. */
  readonly statusUpdate?: UpdateRule<T>;
}

export interface KindDefinition<T extends KubernetesObject> extends KindInfo {
  readonly apiVersion: T["apiVersion"];
  readonly kind: T["kind"];
  readonly defaults?: Defaults<T>;
  readonly behaviour: Behaviour<T>;
}
