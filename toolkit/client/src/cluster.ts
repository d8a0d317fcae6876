import type { Issue, KubernetesObject, Live } from "@kubewright/core-utils";
import type { ObjectMeta } from "@kubewright/meta-v1";
import type { ApplyAllOptions, DeleteAllOptions, DiffAllOptions, Outcome } from "./batch/options.js";
import type { Diff } from "./calls/diff.js";
import type { RawRequest, RawResponse } from "./calls/raw-request.js";
import type { WatchEvent } from "./calls/watch.js";
import type { ParsedObject } from "./input.js";
import type {
  ApplyOptions,
  CallOptions,
  DeleteMatchingOptions,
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
import type { ExecOptions, ExecResult } from "./pods/exec.js";
import type { LogOptions } from "./pods/logs.js";
import type { PortForward, PortForwardOptions } from "./pods/port-forward.js";
import type { AnyObject, LiveOf, ObjectOf, PartialObject, Resource, ServedResource, StoredObject } from "./resource.js";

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

  /** Every kind that the server serves, in its preferred version. A group that is down is left out, with a warning. */
  resources(options?: CallOptions): Promise<ServedResource[]>;

  /** Sends any request with this connection's credential. An answer other than 2xx is thrown, as in other calls. */
  request(request: RawRequest, options?: CallOptions): Promise<RawResponse>;

  /** Reads one object. */
  get<R extends Resource>(kind: R, name: string, options?: GetOptions): Promise<LiveOf<R>>;
  get<T extends KubernetesObject>(object: T, options?: GetOptions): Promise<Live<T>>;

  /** Like `get`, but gives `undefined` for an object that is not there. */
  find<R extends Resource>(kind: R, name: string, options?: GetOptions): Promise<LiveOf<R> | undefined>;
  find<T extends KubernetesObject>(object: T, options?: GetOptions): Promise<Live<T> | undefined>;

  /** Every matching object, once. Pages are fetched as they are needed. */
  list<R extends Resource>(kind: R, options?: SelectOptions): AsyncIterableIterator<LiveOf<R>>;

  /** Like `list`, but the server sends only each object's metadata. */
  listMetadata(kind: Resource, options?: SelectOptions): AsyncIterableIterator<PartialObject>;

  /** The matching objects as ADDED events, and then every change, until the loop is left or `signal` aborts. */
  watch<R extends Resource>(kind: R, options?: WatchOptions): AsyncIterableIterator<WatchEvent<LiveOf<R>>>;

  /** Waits until an object is ready, satisfies a predicate, or is deleted. */
  wait(kind: Resource, name: string, options: WaitForDeletionOptions): Promise<void>;
  wait(object: AnyObject, options: WaitForDeletionOptions): Promise<void>;
  wait<R extends Resource>(kind: R, name: string, options?: WaitOptions<LiveOf<R>>): Promise<LiveOf<R>>;
  wait<T extends KubernetesObject>(object: T, options?: WaitOptions<Live<T>>): Promise<Live<T>>;

  /** The issues of applying an object over what the cluster has now. Nothing is written. */
  validate(object: AnyObject | ParsedObject, options?: ObjectOptions): Promise<readonly Issue[]>;

  /** Creates an object whose name is not taken. An Eviction or a TokenRequest goes to the object that it names. */
  create<T extends KubernetesObject>(object: T, options?: WriteOptions): Promise<Live<T>>;
  create(object: ParsedObject, options?: WriteOptions): Promise<StoredObject>;

  /** Replaces an object whole. With a `resourceVersion`, only if nobody has changed it since. */
  replace<T extends KubernetesObject>(object: T, options?: UpdateOptions): Promise<Live<T>>;
  replace(object: ParsedObject, options?: UpdateOptions): Promise<StoredObject>;

  /**
   * Server-side apply. An object is all that this field manager wants: fields that it set before and now leaves out are
   * removed. What `Kind.patch()` returns changes only its own fields, in an object that must exist.
   */
  apply<T extends KubernetesObject>(object: T, options?: ApplyOptions): Promise<Live<T>>;
  apply(object: ParsedObject, options?: ApplyOptions): Promise<StoredObject>;

  /**
   * Checks all objects, and then applies them in stages: Namespaces and definitions first, webhooks last. It rejects
   * with an `InvalidError` before any write, or with an `IncompleteError` that says what became of each object.
   *
   * @example
   * await cluster.applyAll([namespace, settings, web], { prune: { applySet: "shop" } });
   */
  applyAll(objects: Iterable<AnyObject | ParsedObject>, options?: ApplyAllOptions): Promise<Outcome[]>;

  /** What `applyAll` would change and prune. Each outcome has a `diff`. */
  diffAll(objects: Iterable<AnyObject | ParsedObject>, options?: DiffAllOptions): Promise<Outcome[]>;

  /** Deletes objects in the reverse of `applyAll`'s order, and releases patches. */
  deleteAll(objects: Iterable<AnyObject | ParsedObject>, options?: DeleteAllOptions): Promise<Outcome[]>;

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
  diff(object: AnyObject | ParsedObject, options?: Omit<ApplyOptions, "dryRun">): Promise<Diff>;

  /** Asks for an object's deletion and tells whether it was there. It does not wait for finalizers. */
  delete(kind: Resource, name: string, options?: DeleteOptions): Promise<boolean>;
  delete(object: AnyObject | ParsedObject, options?: DeleteOptions): Promise<boolean>;

  /** Deletes the objects that a selector matches, and gives them. */
  deleteMatching(kind: Resource, options: DeleteMatchingOptions): Promise<PartialObject[]>;

  /** A container's log, line by line. */
  logs(pod: string | AnyObject, options?: LogOptions): AsyncIterableIterator<string>;

  /** Runs a program in a container. An exit code other than 0 is a result, not an error. */
  exec(pod: string | AnyObject, command: readonly string[], options?: ExecOptions): Promise<ExecResult>;

  /** Listens on a local port, and leads each connection to a port of the Pod. */
  portForward(pod: string | AnyObject, port: number, options?: PortForwardOptions): Promise<PortForward>;

  /** Reads the scale subresource. */
  getScale(kind: Resource, name: string, options?: ObjectOptions): Promise<Scale>;

  /** Sets the number of replicas through the scale subresource. */
  scale(kind: Resource, name: string, replicas: number, options?: Omit<WriteOptions, "validate">): Promise<Scale>;

  /** Ends all calls and closes the sockets. Idle ones do not keep a process alive, so a script need not call it. */
  close(): void;
}
