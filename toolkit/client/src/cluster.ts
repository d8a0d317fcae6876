import type { Issue, KubernetesObject, Live } from "@kubewright/core-utils";
import type { ObjectMeta } from "@kubewright/meta-v1";
import type { Diff } from "./calls/diff.js";
import type { WatchEvent } from "./calls/watch.js";
import type {
  ApplyOptions,
  CallOptions,
  DeleteOptions,
  GetOptions,
  ObjectOptions,
  SelectOptions,
  UpdateOptions,
  WaitForDeletionOptions,
  WaitOptions,
  WatchOptions,
  WriteOptions,
} from "./options.js";
import type { PatchRequest } from "./patch-request.js";
import type { AnyObject, LiveOf, ObjectOf, Resource } from "./resource.js";

/** The scale subresource of any kind that has one. The server leaves out `spec.replicas` when it is 0. */
export interface Scale {
  apiVersion: string;
  kind: "Scale";
  metadata: ObjectMeta;
  spec: { replicas?: number };
  status: { replicas: number; selector?: string };
}

/** A connection to one cluster. Calls take an object, or a kind and a name. */
export interface Cluster {
  /** The API server's URL. */
  readonly server: string;
  /** The kubeconfig context in use. `undefined` when connected as a Pod. */
  readonly context: string | undefined;
  /** The namespace of objects and calls that name none. */
  readonly namespace: string;

  /** The Kubernetes release that the server behaves as, such as `1.34`. */
  kubernetesVersion(options?: CallOptions): Promise<string>;

  /** Asks the server where it serves a kind. The answer can stand for the kind in any call, without types. */
  resource(apiVersion: string, kind: string, options?: CallOptions): Promise<Resource>;

  /** Reads one object. */
  get<R extends Resource>(kind: R, name: string, options?: GetOptions): Promise<LiveOf<R>>;
  get<T extends KubernetesObject>(object: T, options?: GetOptions): Promise<Live<T>>;

  /** Every matching object, once. Pages are fetched as they are needed. */
  list<R extends Resource>(kind: R, options?: SelectOptions): AsyncIterableIterator<LiveOf<R>>;

  /** The matching objects as ADDED events, and then every change, until the loop is left or `signal` aborts. */
  watch<R extends Resource>(kind: R, options?: WatchOptions): AsyncIterableIterator<WatchEvent<LiveOf<R>>>;

  /** Waits until an object is ready, satisfies a predicate, or is deleted. */
  wait(kind: Resource, name: string, options: WaitForDeletionOptions): Promise<void>;
  wait(object: AnyObject, options: WaitForDeletionOptions): Promise<void>;
  wait<R extends Resource>(kind: R, name: string, options?: WaitOptions<LiveOf<R>>): Promise<LiveOf<R>>;
  wait<T extends KubernetesObject>(object: T, options?: WaitOptions<Live<T>>): Promise<Live<T>>;

  /** The issues of applying an object over what the cluster has now. Nothing is written. */
  validate(object: AnyObject, options?: ObjectOptions): Promise<readonly Issue[]>;

  /** Creates an object whose name is not taken. */
  create<T extends KubernetesObject>(object: T, options?: WriteOptions): Promise<Live<T>>;

  /** Replaces an object whole. With a `resourceVersion`, only if nobody has changed it since. */
  replace<T extends KubernetesObject>(object: T, options?: UpdateOptions): Promise<Live<T>>;

  /**
   * Server-side apply. An object is all that this field manager wants: fields that it set before and now leaves out are
   * removed. What `Kind.patch()` returns changes only its own fields, in an object that must exist.
   */
  apply<T extends KubernetesObject>(object: T, options?: ApplyOptions): Promise<Live<T>>;

  /** Gives up the fields of a patch. The server removes those that nobody else owns. `undefined` if the object is gone. */
  release<T extends KubernetesObject>(patch: T, options?: UpdateOptions): Promise<Live<T> | undefined>;

  /** Changes part of an object. `force` is for the type `apply`. */
  patch<R extends Resource>(
    kind: R,
    name: string,
    patch: PatchRequest<ObjectOf<R>>,
    options?: ApplyOptions,
  ): Promise<LiveOf<R>>;

  /** What `apply` would change, by a dry run on the server. */
  diff(object: AnyObject, options?: Omit<ApplyOptions, "dryRun">): Promise<Diff>;

  /** Asks for an object's deletion and tells whether it was there. It does not wait for finalizers. */
  delete(kind: Resource, name: string, options?: DeleteOptions): Promise<boolean>;
  delete(object: AnyObject, options?: DeleteOptions): Promise<boolean>;

  /** Reads the scale subresource. */
  getScale(kind: Resource, name: string, options?: ObjectOptions): Promise<Scale>;

  /** Sets the number of replicas through the scale subresource. */
  scale(kind: Resource, name: string, replicas: number, options?: Omit<WriteOptions, "validate">): Promise<Scale>;

  /** Ends all calls and closes the sockets. Idle ones do not keep a process alive, so a script need not call it. */
  close(): void;
}
