export interface TypeMeta {
  apiVersion: string;
  kind: string;
}

/** What all kinds have in common. */
export interface KubernetesObject extends TypeMeta {
  metadata?: {
    name?: string;
    generateName?: string;
    namespace?: string;
    uid?: string;
    resourceVersion?: string;
    generation?: number;
    creationTimestamp?: string;
    deletionTimestamp?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
  };
}

/** An object whose `apiVersion` and `kind` may be left out. */
export type KindInput<T extends TypeMeta> = WithoutTypeMeta<T> & Partial<Pick<T, keyof TypeMeta>>;

// `Omit` would forget the named fields of a custom resource that also takes unknown ones.
type WithoutTypeMeta<T> = { [K in keyof T as K extends keyof TypeMeta ? never : K]: T[K] };

/** True for a map, and false for an object with named fields, even one that also takes any other field. */
export type IsMap<T> = string extends keyof T ? (unknown extends T[keyof T] ? false : true) : false;

export type Loose<T> = T extends readonly (infer Item)[]
  ? readonly Loose<Item>[]
  : T extends object
    ? { [K in keyof T]: Loose<T[K]> | (undefined extends T[K] ? undefined : never) }
    : T;

/** `T` as an argument: a list may be read-only, and an optional field may be `undefined`. */
export type Input<T> = T | Loose<T>;

/** The metadata `Metadata`, in which the fields of `Known` read as set. They can still be assigned as before. */
export type KnownMetadata<Metadata, Known> = Metadata &
  (Known extends { name: string } ? { get name(): string; set name(name: string | undefined) } : unknown) &
  (Known extends { namespace: string }
    ? { get namespace(): string; set namespace(namespace: string | undefined) }
    : unknown);

/** `T` with every field optional at every depth. */
export type Patch<T> = T extends readonly (infer Item)[]
  ? Patch<Item>[]
  : T extends object
    ? IsMap<T> extends true
      ? { [K in keyof T]: Patch<T[K]> }
      : { [K in keyof T as K extends symbol ? never : K]?: Patch<T[K]> }
    : T;

/** A server-side-apply body: all but the name is optional. */
export type KindPatch<T extends KubernetesObject> = Patch<T> & { metadata: { name: string } };

export interface ListMetadata {
  continue?: string;
  remainingItemCount?: number;
  resourceVersion?: string;
  selfLink?: string;
}

export interface KindList<T extends TypeMeta> {
  apiVersion: T["apiVersion"];
  kind: `${T["kind"]}List`;
  metadata?: ListMetadata;
  items: T[];
}

/** A decoded value as defaults and rules see it: any field may be absent, and an enum may hold any string. */
export type Draft<T> = T extends string
  ? string
  : T extends readonly (infer Item)[]
    ? Draft<Item>[]
    : T extends object
      ? string extends keyof T
        ? { [K in keyof T]: Draft<T[K]> }
        : { [K in keyof T as K extends string ? K : never]?: Draft<T[K]> }
      : T;

/** The key of `ServerSets`. It is a global symbol so that any module can name it in its declarations. */
export declare const serverSets: typeof Symbol.species;

/**
 * Exists only in types, to list as dotted paths the fields that the server always sets. A kind that the server answers
 * with but does not store, such as a review, also lists `.unstored`.
 */
export interface ServerSets<Paths extends string> {
  readonly [Symbol.species]?: Paths;
}

type ListedPaths<T> = typeof serverSets extends keyof T ? Extract<T[typeof serverSets], string> : never;
// A kind inside another object, such as a StatefulSet's claim template, is given no namespace.
type PathsSetIn<T> = Exclude<ListedPaths<T>, T extends TypeMeta ? never : "metadata.namespace">;
type FirstKey<Path> = Path extends `${infer Key}.${string}` ? Key : Path;
type PathsUnder<Path, Key> = Path extends `${Key & string}.${infer Rest}` ? Rest : never;

type Filled<T, Paths> = T extends readonly (infer Item)[]
  ? Filled<Item, Paths>[]
  : T extends object
    ? IsMap<T> extends true
      ? { [K in keyof T]: Filled<T[K], never> }
      : FilledFields<T, Paths | PathsSetIn<T>>
    : T;

type FilledFields<T, Paths> = {
  [K in keyof T as K extends FirstKey<Paths> ? K : never]-?: Filled<T[K], PathsUnder<Paths, K>>;
} & {
  [K in keyof T as K extends FirstKey<Paths> | symbol ? never : K]: Filled<T[K], never>;
};

type PathsOfStored<T> = T extends TypeMeta
  ? ".unstored" extends ListedPaths<T>
    ? never
    : `metadata.${"name" | "uid" | "resourceVersion" | "creationTimestamp"}`
  : never;

/** The rest of any object's metadata. `KubernetesObject` lacks it, so that a type of your own may declare it otherwise. */
interface FurtherMetadata {
  deletionGracePeriodSeconds?: number;
  finalizers?: string[];
  ownerReferences?: {
    apiVersion: string;
    kind: string;
    name: string;
    uid: string;
    controller?: boolean;
    blockOwnerDeletion?: boolean;
  }[];
}

type WithWholeMetadata<T> = T extends KubernetesObject
  ? keyof NonNullable<T["metadata"]> & keyof FurtherMetadata extends never
    ? T & { metadata?: FurtherMetadata }
    : T
  : T;

/** An object as read back from a server: what the server always sets is required. */
export type Live<T> = Filled<WithWholeMetadata<T>, PathsOfStored<T>>;
