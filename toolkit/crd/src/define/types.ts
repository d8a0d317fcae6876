import type {
  CustomResourceColumnDefinition,
  CustomResourceDefinition,
  CustomResourceDefinitionNames,
  CustomResourceSubresourceScale,
  ValidationRule,
} from "@kubewright/apiextensions-v1";
import type { Input, Kind, KnownMetadata, KubernetesObject, ServerSets } from "@kubewright/core-utils";
import type { ObjectMeta } from "@kubewright/meta-v1";
import type * as z from "zod/v4/core";

/** All that is said of a custom resource, for both its definition and its kind. */
export interface CustomResourceOptions {
  /** Such as `example.com`. */
  readonly group: string;
  /** Such as `v1`. It is the one version that is served and stored. */
  readonly version: string;
  readonly names: Input<CustomResourceDefinitionNames>;
  /** By default `Namespaced`. */
  readonly scope?: "Namespaced" | "Cluster" | undefined;
  readonly description?: string | undefined;
  readonly spec: z.$ZodType;
  /** With it, the kind has the status subresource. */
  readonly status?: z.$ZodType | undefined;
  /** CEL rules on the whole object. Those on a part of it go in that part's `meta`, as `x-kubernetes-validations`. */
  readonly validations?: Input<ValidationRule[]> | undefined;
  /** The columns of `kubectl get`. */
  readonly printerColumns?: Input<CustomResourceColumnDefinition[]> | undefined;
  /** Paths, such as `.spec.color`, that a field selector may name. */
  readonly selectableFields?: readonly string[] | undefined;
  /** With it, the kind has the scale subresource. */
  readonly scale?: Input<CustomResourceSubresourceScale> | undefined;
  /** For the CustomResourceDefinition itself. */
  readonly metadata?: Input<Pick<ObjectMeta, "labels" | "annotations">> | undefined;
}

/** The fields that may be left out of what zod takes, and are always in what it gives. */
type Defaulted<In, Out> = keyof {
  [K in keyof In & keyof Out & string as object extends Pick<In, K>
    ? object extends Pick<Out, K>
      ? never
      : K
    : never]: K;
};

type WithServerSets<T, Paths> = [Paths] extends [never] ? T : T & ServerSets<Paths & string>;

/** An embedded type loses its own `ServerSets`, since the server gives it no built-in default in a custom resource. */
type Written<In, Out> = unknown extends In
  ? unknown
  : In extends readonly (infer Item)[]
    ? Written<Item, Out extends readonly (infer Parsed)[] ? Parsed : never>[]
    : In extends object
      ? WithServerSets<
          {
            -readonly [K in keyof In as K extends symbol ? never : K]: Written<
              Exclude<In[K], undefined>,
              NonNullable<Out[K & keyof Out]>
            >;
          },
          Defaulted<In, Out>
        >
      : In;

type Parts<Options extends CustomResourceOptions> = Options extends { status: z.$ZodType }
  ? z.$ZodObject<{ spec: Options["spec"]; status: z.$ZodOptional<Options["status"]> }, z.$strict>
  : z.$ZodObject<{ spec: Options["spec"] }, z.$strict>;

type Body<Options extends CustomResourceOptions> = Written<z.input<Parts<Options>>, z.output<Parts<Options>>>;

type Paths<Options extends CustomResourceOptions> =
  | Defaulted<z.input<Parts<Options>>, z.output<Parts<Options>>>
  | "metadata.generation"
  | (Options extends { scope: "Cluster" } ? never : "metadata.namespace");

interface Head<Options extends CustomResourceOptions, Known> extends ServerSets<Paths<Options> & string> {
  apiVersion: `${Options["group"]}/${Options["version"]}`;
  kind: Options["names"]["kind"];
  get metadata(): KnownMetadata<ObjectMeta, Known>;
  set metadata(metadata: ObjectMeta);
}

/** An object of the kind that `Options` define. A field with a default is optional here, and required in `Live<T>`. */
export type DefinedObject<Options extends CustomResourceOptions, Known = unknown> = Head<Options, Known> &
  Omit<Body<Options>, symbol>;

type AsObject<T> = T extends KubernetesObject ? T : never;

/** A kind with the interface of a built-in one, and the definition that makes a server serve it. */
export interface DefinedKind<Options extends CustomResourceOptions>
  extends Kind<
    AsObject<DefinedObject<Options>>,
    DefinedObject<Options, { name: string }>,
    DefinedObject<Options, { name: string; namespace: string }>
  > {
  readonly definition: CustomResourceDefinition<{ name: string }>;
}
