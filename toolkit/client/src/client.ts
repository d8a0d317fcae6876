import { type Issue, type KubernetesObject, originOf, ValidationError } from "@kubewright/core-utils";
import { type Address, describe } from "./address.js";
import { applyPatch, releasePatch } from "./calls/apply-patch.js";
import { deleteObject } from "./calls/delete.js";
import { type Diff, diff } from "./calls/diff.js";
import { list } from "./calls/list.js";
import { read } from "./calls/read.js";
import { wait } from "./calls/wait.js";
import { type WatchEvent, watch } from "./calls/watch.js";
import { create, patch, replace, type WriteSettings } from "./calls/write.js";
import type { Scale } from "./cluster.js";
import type { Connection } from "./config/connection.js";
import { Discovery } from "./discovery.js";
import { InvalidError } from "./errors.js";
import type { Session } from "./http/session.js";
import { kindFinder } from "./kinds.js";
import { Locator, type Pointer } from "./locator.js";
import { OfflineCheck, valuesSetBy, type Write } from "./offline-check.js";
import type * as Options from "./options.js";
import type { PatchRequest } from "./patch-request.js";
import type { Resource, StoredObject, UntypedObject } from "./resource.js";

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
    this.#offline = new OfflineCheck(session, this.#discovery);
    this.#fieldManager = options.fieldManager ?? "kubewright";
    this.#validates = options.validate ?? true;
  }

  async kubernetesVersion(options: Options.CallOptions = {}): Promise<string> {
    return this.#discovery.release(options);
  }

  async resource(apiVersion: string, kind: string, options: Options.CallOptions = {}): Promise<Resource> {
    return this.#discovery.resource(apiVersion, kind, options);
  }

  async get(...pointer: Pointer<Options.GetOptions>): Promise<StoredObject> {
    const [address, options] = await this.#locate.either(pointer);
    return read(this.#session, address, options, options.subresource);
  }

  async *list(kind: Resource, options: Options.SelectOptions = {}): AsyncGenerator<StoredObject> {
    yield* list(this.#session, this.#locate.collection(kind, options), options);
  }

  async *watch(kind: Resource, options: Options.WatchOptions = {}): AsyncGenerator<WatchEvent<StoredObject>> {
    for await (const event of watch(this.#session, this.#locate.collection(kind, options), options)) {
      if (event.type !== "LISTED") yield event;
    }
  }

  async wait(
    ...pointer: Pointer<Options.WaitOptions<StoredObject> | Options.WaitForDeletionOptions>
  ): Promise<unknown> {
    const [address, options] = await this.#locate.either(pointer);
    const object = await wait(this.#session, address, options as Options.WaitOptions<StoredObject>);
    return options.until === "deleted" ? undefined : object;
  }

  async validate(object: KubernetesObject, options: Options.ObjectOptions = {}): Promise<readonly Issue[]> {
    const address = await this.#locate.object(object, options);
    const kind = await this.#locate.kindOf(address.resource);
    return this.#offline.inFull({ address, body: object, kind, operation: "apply" }, options);
  }

  async create(object: KubernetesObject, options: Options.WriteOptions = {}): Promise<StoredObject> {
    const { name: _name, ...collection } = await this.#admit(object, "create", options);
    return create(this.#session, collection, object, this.#settings(options));
  }

  async replace(object: KubernetesObject, options: Options.UpdateOptions = {}): Promise<StoredObject> {
    if (originOf(object)?.patch)
      throw new TypeError("Replacing an object with a patch would erase the rest. Use apply.");
    return replace(this.#session, await this.#admit(object, "update", options), object, this.#settings(options));
  }

  async apply(object: KubernetesObject, options: Options.ApplyOptions = {}): Promise<StoredObject> {
    return this.#sendApply(await this.#admit(object, "apply", options), object, options);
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
    if (type !== "apply") return patch(this.#session, address, type, body, this.#settings(options));
    return applyPatch(this.#session, address, { ...identity, ...(body as object) }, this.#settings(options));
  }

  async diff(object: KubernetesObject, options: Options.ApplyOptions = {}): Promise<Diff> {
    const address = await this.#admit(object, "apply", options);
    return diff(this.#session, address, () => this.#sendApply(address, object, { ...options, dryRun: true }), options);
  }

  async delete(...pointer: Pointer<Options.DeleteOptions>): Promise<boolean> {
    if (originOf(pointer[0])?.patch)
      throw new TypeError("Deleting a patch would delete the whole object. Use release.");
    return deleteObject(this.#session, ...(await this.#locate.either(pointer)));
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

  #sendApply(address: Address, object: KubernetesObject, options: Options.ApplyOptions): Promise<StoredObject> {
    if (originOf(object)?.patch) return applyPatch(this.#session, address, object, this.#settings(options));
    return patch(this.#session, address, "apply", object, this.#settings(options));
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
    if (!(options.validate ?? this.#validates)) return;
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
