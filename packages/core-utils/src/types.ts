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
type IsMap<T> = string extends keyof T ? (unknown extends T[keyof T] ? false : true) : false;

/** `T` with every field optional at every depth. */
export type Patch<T> = T extends readonly (infer Item)[]
  ? Patch<Item>[]
  : T extends object
    ? IsMap<T> extends true
      ? { [K in keyof T]: Patch<T[K]> }
      : { [K in keyof T]?: Patch<T[K]> }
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

/** A key that exists only in types. Under it a type lists, as dotted paths, the fields that the server always sets. */
export declare const serverSets: unique symbol;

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

/** An object as read back from a server: what the server always sets is required. */
export type Live<T> = Filled<
  T,
  T extends TypeMeta ? `metadata.${"name" | "uid" | "resourceVersion" | "creationTimestamp"}` : never
>;
