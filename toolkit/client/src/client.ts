import { type Issue, type KubernetesObject, originOf, ValidationError } from "@kubewright/core-utils";
import { type Address, describe } from "./address.js";
import { applyAll } from "./batch/apply-all.js";
import { deleteAll } from "./batch/delete-all.js";
import { diffAll } from "./batch/diff-all.js";
import type { ApplyAllOptions, DeleteAllOptions, DiffAllOptions, Outcome } from "./batch/options.js";
import type { Context } from "./batch/target.js";
import { apply, warnIfBeingDeleted } from "./calls/apply.js";
import { applyPatch, releasePatch } from "./calls/apply-patch.js";
import { deleteObject } from "./calls/delete.js";
import { deleteMatching } from "./calls/delete-matching.js";
import { type Diff, diff } from "./calls/diff.js";
import { warnOfIgnoredStatus } from "./calls/ignored-status.js";
import { list } from "./calls/list.js";
import { type RawRequest, type RawResponse, rawRequest } from "./calls/raw-request.js";
import { read, readIfPresent } from "./calls/read.js";
import { wait } from "./calls/wait.js";
import { changes, type WatchEvent } from "./calls/watch.js";
import { create, patch, replace, type WriteSettings } from "./calls/write.js";
import { closable } from "./closable.js";
import type { Scale } from "./cluster.js";
import type { Connection } from "./config/connection.js";
import { Discovery } from "./discovery.js";
import { InvalidError } from "./errors.js";
import type { Session } from "./http/session.js";
import { type Input, objectOf, toApply } from "./input.js";
import { kindFinder } from "./kinds.js";
import { Locator, type Pointer } from "./locator.js";
import { OfflineCheck, valuesSetBy, type Write } from "./offline-check.js";
import type * as Options from "./options.js";
import { DEFAULT_FIELD_MANAGER } from "./ownership/managers.js";
import type { PatchRequest } from "./patch-request.js";
import { type ExecOptions, type ExecResult, exec } from "./pods/exec.js";
import { type LogOptions, logs } from "./pods/logs.js";
import { type PortForward, type PortForwardOptions, portForward } from "./pods/port-forward.js";
import type { PartialObject, Resource, ServedResource, StoredObject, UntypedObject } from "./resource.js";

/** The calls behind `Cluster`, which documents them and gives them each kind's types. */
export class Client {
  readonly server: string;
  readonly context: string | undefined;
  readonly namespace: string;
  readonly #session: Session;
  readonly #discovery: Discovery;
  readonly #locate: Locator;
  readonly #offline: OfflineCheck;
  readonly #fieldManager: string;
  readonly #validates: boolean;

  constructor(connection: Connection, session: Session, options: Options.ConnectOptions) {
    this.server = session.server;
    this.context = connection.context;
    this.namespace = options.namespace ?? connection.namespace;
    this.#session = session;
    this.#discovery = new Discovery(session);
    this.#locate = new Locator(this.namespace, this.#discovery, kindFinder(options.kinds));
    this.#offline = new OfflineCheck(session, this.#discovery, options);
    this.#fieldManager = options.fieldManager ?? DEFAULT_FIELD_MANAGER;
    this.#validates = options.validate ?? true;
  }

  async kubernetesVersion(options: Options.CallOptions = {}): Promise<string> {
    return this.#discovery.release(options);
  }

  async resource(apiVersion: string, kind: string, options: Options.CallOptions = {}): Promise<Resource> {
    return this.#discovery.resource(apiVersion, kind, options);
  }

  async resources(options: Options.CallOptions = {}): Promise<ServedResource[]> {
    return this.#discovery.resources(options);
  }

  async request(request: RawRequest, options: Options.CallOptions = {}): Promise<RawResponse> {
    return rawRequest(this.#session, request, options);
  }

  async get(...pointer: Pointer<Options.GetOptions>): Promise<StoredObject> {
    const [address, options] = await this.#locate.either(pointer);
    return read(this.#session, address, options, options.subresource);
  }

  async find(...pointer: Pointer<Options.GetOptions>): Promise<StoredObject | undefined> {
    const [address, options] = await this.#locate.either(pointer);
    return readIfPresent(this.#session, address, options, options.subresource);
  }

  async *list(kind: Resource, options: Options.SelectOptions = {}): AsyncGenerator<StoredObject> {
    yield* list(this.#session, this.#locate.collection(kind, options), options);
  }

  async *listMetadata(kind: Resource, options: Options.SelectOptions = {}): AsyncGenerator<PartialObject> {
    yield* list(this.#session, this.#locate.collection(kind, options), { ...options, metadataOnly: true });
  }

  watch(kind: Resource, options: Options.WatchOptions = {}): AsyncGenerator<WatchEvent<StoredObject>> {
    return closable(options.signal, (signal) =>
      changes(this.#session, this.#locate.collection(kind, options), { ...options, signal }),
    );
  }

  async wait(
    ...pointer: Pointer<Options.WaitOptions<StoredObject> | Options.WaitForDeletionOptions>
  ): Promise<unknown> {
    const [address, options] = await this.#locate.either(pointer);
    const object = await wait(this.#session, address, options as Options.WaitOptions<StoredObject>);
    return options.until === "deleted" ? undefined : object;
  }

  async validate(input: Input, options: Options.ObjectOptions = {}): Promise<readonly Issue[]> {
    const object = toApply(input);
    const address = await this.#locate.object(object, options);
    const kind = await this.#locate.kindOf(address.resource);
    return this.#offline.inFull({ address, body: object, kind, operation: "apply" }, this.#settings({}), options);
  }

  async create(input: Input, options: Options.WriteOptions = {}): Promise<StoredObject> {
    const object = objectOf(input);
    return create(this.#session, await this.#admit(object, "create", options), object, this.#settings(options));
  }

  async replace(input: Input, options: Options.UpdateOptions = {}): Promise<StoredObject> {
    const object = objectOf(input);
    if (originOf(object)?.patch)
      throw new TypeError("Replacing an object with a patch would erase the rest. Use apply.");
    return replace(this.#session, await this.#admit(object, "update", options), object, this.#settings(options));
  }

  async apply(input: Input, options: Options.ApplyOptions = {}): Promise<StoredObject> {
    const object = toApply(input);
    return apply(this.#session, await this.#admit(object, "apply", options), object, this.#settings(options));
  }

  async applyAll(objects: Iterable<Input>, options: ApplyAllOptions = {}): Promise<Outcome[]> {
    return applyAll(this.#context(), objects, options);
  }

  async diffAll(objects: Iterable<Input>, options: DiffAllOptions = {}): Promise<Outcome[]> {
    return diffAll(this.#context(), objects, options);
  }

  async deleteAll(objects: Iterable<Input>, options: DeleteAllOptions = {}): Promise<Outcome[]> {
    return deleteAll(this.#context(), objects, options);
  }

  async release(body: KubernetesObject, options: Options.UpdateOptions = {}): Promise<StoredObject | undefined> {
    return releasePatch(this.#session, await this.#locate.object(body, options), body, this.#settings(options));
  }

  async patch(
    kind: Resource,
    name: string,
    { type, body }: PatchRequest<UntypedObject>,
    options: Options.ApplyOptions = {},
  ): Promise<StoredObject> {
    const identity = { apiVersion: kind.apiVersion, kind: kind.kind };
    const own = (body as Partial<KubernetesObject> | undefined)?.metadata?.namespace;
    const address = this.#locate.named(kind, name, { namespace: options.namespace ?? own });
    // What a JSON patch does depends on the live object, so only the server can judge it.
    if (type !== "json") {
      const values = (type === "apply" ? body : valuesSetBy(body)) as Partial<KubernetesObject> | undefined;
      const named = { ...identity, ...values, metadata: { name, ...values?.metadata } };
      await this.#check(
        { address, body: named, operation: type === "apply" ? type : "update", partial: true },
        options,
      );
    }
    const settings = this.#settings(options);
    const after = await (type === "apply"
      ? applyPatch(this.#session, address, { ...identity, ...(body as object) }, settings)
      : patch(this.#session, address, type, body, settings));
    if (type === "apply") warnIfBeingDeleted(this.#session, address, after, settings);
    warnOfIgnoredStatus(this.#session, address, body, after, settings);
    return after;
  }

  async diff(input: Input, options: Options.ApplyOptions = {}): Promise<Diff> {
    const object = toApply(input);
    const address = await this.#admit(object, "apply", options);
    const settings = this.#settings({ ...options, dryRun: true });
    return diff(this.#session, address, (live) => apply(this.#session, address, object, settings, live), options);
  }

  async delete(...pointer: Pointer<Options.DeleteOptions>): Promise<boolean> {
    if (originOf(pointer[0])?.patch)
      throw new TypeError("Deleting a patch would delete the whole object. Use release.");
    return deleteObject(this.#session, ...(await this.#locate.either(pointer)));
  }

  async deleteMatching(kind: Resource, options: Options.DeleteMatchingOptions): Promise<PartialObject[]> {
    return deleteMatching(this.#session, this.#locate.collection(kind, options), options);
  }

  logs(pod: string | KubernetesObject, options: LogOptions = {}): AsyncGenerator<string> {
    return closable(options.signal, (signal) =>
      logs(this.#session, this.#locate.pod(pod, options), { ...options, signal }),
    );
  }

  async exec(
    pod: string | KubernetesObject,
    command: readonly string[],
    options: ExecOptions = {},
  ): Promise<ExecResult> {
    return exec(this.#session, this.#locate.pod(pod, options), command, options);
  }

  async portForward(
    pod: string | KubernetesObject,
    port: number,
    options: PortForwardOptions = {},
  ): Promise<PortForward> {
    return portForward(this.#session, this.#locate.pod(pod, options), port, options);
  }

  async getScale(kind: Resource, name: string, options: Options.ObjectOptions = {}): Promise<Scale> {
    return read(this.#session, this.#locate.named(kind, name, options), options, "scale");
  }

  async scale(kind: Resource, name: string, replicas: number, options: Options.WriteOptions = {}): Promise<Scale> {
    // A merge patch of null would set the number to 0.
    if (!Number.isInteger(replicas)) throw new TypeError(`replicas must be an integer, not ${replicas}.`);
    const settings = { ...this.#settings(options), subresource: "scale" };
    return patch(this.#session, this.#locate.named(kind, name, options), "merge", { spec: { replicas } }, settings);
  }

  close(): void {
    this.#session.close();
  }

  #settings(options: Options.ApplyOptions): WriteSettings {
    return { ...options, fieldManager: options.fieldManager ?? this.#fieldManager };
  }

  #context(): Context {
    return {
      session: this.#session,
      discovery: this.#discovery,
      offline: this.#offline,
      namespace: this.namespace,
      fieldManager: this.#fieldManager,
      validates: this.#validates,
    };
  }

  /** Locates an object and checks it offline. */
  async #admit(
    object: KubernetesObject,
    operation: Write["operation"],
    options: Options.UpdateOptions,
  ): Promise<Address> {
    const address = await this.#locate.object(object, options);
    // A patch that is created must be whole.
    await this.#check(
      { address, body: object, operation, partial: operation === "apply" ? undefined : false },
      options,
    );
    return address;
  }

  async #check(write: Omit<Write, "kind" | "subresource">, options: Options.UpdateOptions): Promise<void> {
    // Each of the other subresources has rules of its own, which only the server knows.
    if (!(options.validate ?? this.#validates) || (options.subresource ?? "status") !== "status") return;
    const kind = await this.#locate.kindOf(write.address.resource);
    // The body of a subresource, such as an Eviction, has no verbs of its own.
    const subresource = options.subresource ?? (kind?.verbs.length === 0 ? kind.plural : undefined);
    const issues = await this.#offline.beforeSending({ ...write, kind, subresource }, options);
    const subject = describe(write.address);
    if (issues.some(({ severity }) => severity === "error")) {
      throw new InvalidError(new ValidationError(subject, issues).message, issues);
    }
    for (const issue of issues) {
      const message = [subject, issue.field, issue.message].filter(Boolean).join(": ");
      this.#session.warn({ source: "offline", message, issue }, options);
    }
  }
}
