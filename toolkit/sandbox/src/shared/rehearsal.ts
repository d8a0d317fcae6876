import type { Checker, CheckIssue } from "@kubewright/check";
import { type AnyKind, groupOf, type TypeMeta } from "@kubewright/core-utils";
import { adoptReportedUsage, quotaShortfalls, type Shortfall } from "../admission/resource-quota/plugin.js";
import { IN_EVERY_NAMESPACE } from "../controllers/namespace-defaults.js";
import { type ApiObject, withMetadata } from "../object.js";
import { IN_EVERY_CLUSTER } from "../populate.js";
import type { Resource } from "../resources/resource.js";
import { createServer, type Server } from "../server.js";
import { type Missing, StatusError, type WriteIssue } from "../status.js";
import type { SandboxOptions } from "../types.js";
import { entryAt, read } from "../writes/commit.js";
import { admitNew, insert } from "../writes/create.js";
import { addressed, atStage } from "../writes/decode.js";
import { update } from "../writes/update.js";
import { ADMINISTRATOR, SYSTEM, type Write } from "../writes/write.js";

export interface RehearsalOptions
  extends Pick<SandboxOptions, "kubernetesVersion" | "featureGates" | "podSecurity" | "onUnknown"> {
  /** Finds the custom kinds that the cluster serves. */
  readonly findKind: Checker["findKind"];
}

/** How a write is judged. */
export interface Writer {
  /** Parameters of policies that are absent here, and are taken to allow the write. */
  readonly assumed?: readonly Missing[] | undefined;
  /** How many identical objects a new one counts as in quotas. */
  readonly replicas?: number | undefined;
  /** A create stores nothing, and its name may be taken. */
  readonly dryRun?: boolean | undefined;
  /** Admission may change the object, and does not refuse it. */
  readonly isUnjudged?: boolean | undefined;
  /** Whatever admission adds to a new object needs no defaults, so one pass gives it its stored form. */
  readonly isPlain?: boolean | undefined;
  /** The errors of the object as admission has changed it. Without this, it is taken to be valid. */
  readonly errorsOf?: ((object: ApiObject) => Promise<readonly CheckIssue[]>) | undefined;
}

export interface Attempt {
  /** As it is stored; absent if the write was refused. */
  readonly object?: ApiObject | undefined;
  readonly issues: readonly WriteIssue[];
}

/** A real cluster's ranges and IP families are not known, so a Service gets what can be allocated, and no refusal. */
function allocatingFreely(resource: Resource): Resource {
  const complete: Resource["complete"] = (service, storing) => {
    try {
      resource.complete?.(service, storing);
    } catch (error) {
      if (!(error instanceof StatusError)) throw error;
    }
  };
  return { ...resource, complete };
}

/**
 * A sandbox that stands for some real cluster, written to from this process, so that issues keep their codes and
 * paths. It tracks no field ownership, and runs no controller. Writes must take turns. Each object must be of a kind
 * that `kindOf` knows, and name its namespace.
 */
export class Rehearsal {
  readonly #server: Server;
  readonly #resources = new Map<string, Promise<Resource | undefined>>();
  /** That of the write under way. */
  #errorsOf: Writer["errorsOf"];

  private constructor(server: Server) {
    const check: Checker["check"] = async (object) => {
      const issues = (await this.#errorsOf?.(object as ApiObject)) ?? [];
      return { status: issues.length > 0 ? "invalid" : "valid", issues };
    };
    this.#server = { ...server, checker: { ...server.checker, check } };
  }

  /** Starts with what every cluster has. */
  static async open({ findKind, ...options }: RehearsalOptions): Promise<Rehearsal> {
    const server = await createServer(options);
    server.resources.serveAlso(async (apiVersion, name) => {
      const [kind, group] = [await findKind(apiVersion, name), groupOf(apiVersion)];
      return kind && { kind, group, key: `${kind.plural}.${group}`, isStored: true, countsGenerations: true };
    });
    const rehearsal = new Rehearsal(server);
    for (const object of IN_EVERY_CLUSTER) await rehearsal.hold(object as ApiObject);
    return rehearsal;
  }

  /** The same on every run. */
  randomName(prefix: string): string {
    return prefix + this.#server.random.nameSuffix();
  }

  /** Undefined unless the cluster stores objects of this type. */
  async kindOf(type: TypeMeta): Promise<AnyKind | undefined> {
    return (await this.#resourceOf(type))?.kind;
  }

  /** The stored object, in the version in which it was written. */
  async find(type: TypeMeta, namespace: string, name: string): Promise<ApiObject | undefined> {
    const resource = await this.#resourceOf(type);
    return resource && this.#server.store.get(resource.key, namespace, name)?.object;
  }

  /** Whether it has an object of a resource such as `deployments.apps`. Unlike `list`, this loads no kind. */
  holdsAny(resource: string): boolean {
    return this.#server.store.has(resource);
  }

  hasNamespace(name: string): boolean {
    return this.#server.store.get("namespaces", "", name) !== undefined;
  }

  /** From every namespace if none is named. */
  async list(type: TypeMeta, namespace?: string): Promise<ApiObject[]> {
    const resource = await this.#resourceOf(type);
    return resource ? this.#server.store.all(resource.key, namespace).map(({ object }) => object) : [];
  }

  /**
   * Stores an object past admission and validation, in place of any namesake. It keeps its uid and status,
   * and a manifest gets what a create would add. Throws a `ValidationError` if it cannot be decoded.
   */
  async hold(given: ApiObject): Promise<ApiObject> {
    const server = this.#server;
    const write = await this.#writeOf(given, {});
    const { uid } = given.metadata;
    const bare = withMetadata(given, { managedFields: undefined });
    const object = atStage(server, write, bare, { stage: uid ? "decoded" : "stored", dropUnknown: true });
    object.metadata.uid ??= server.random.uid();
    if (!uid) write.resource.complete?.(object as never, { server, write, old: undefined, errors: [] });
    if (given.status && !uid)
      object.status = atStage(server, write, bare, { stage: "decoded", dropUnknown: true }).status;
    await this.#furnish(object);
    return server.store.put(write.resource, object).object;
  }

  /** Takes a namespace to exist, with labels that are not known. */
  async presume(namespace: string): Promise<void> {
    this.#server.presumedNamespaces.add(namespace);
    await this.hold({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
  }

  /** Takes what the held quotas report beyond the held objects to be used by others. */
  adoptReportedUsage(): Promise<void> {
    return adoptReportedUsage(this.#server);
  }

  /** Each limit of a quota that `more` further copies of a stored object would exceed. */
  async shortfalls(object: ApiObject, more: number): Promise<Shortfall[]> {
    const entry = entryAt(this.#server, await this.#writeOf(object, {}));
    return entry ? quotaShortfalls(this.#server, entry, more) : [];
  }

  create(given: ApiObject, writer: Writer): Promise<Attempt> {
    return this.#attempt(given, writer, async (server, write, decoded) => {
      const object = await admitNew(server, write, decoded, []);
      if (writer.dryRun) return { object };
      await this.#furnish(object);
      return insert(server, write, object);
    });
  }

  /** Replaces the stored object, which must have the same `apiVersion`. */
  update(given: ApiObject, writer: Writer): Promise<Attempt> {
    return this.#attempt(given, { ...writer, isPlain: false }, (server, write, object) => {
      const old = read(server, write);
      return update(server, write, old, withMetadata(object, { resourceVersion: old.metadata.resourceVersion }));
    });
  }

  /** Takes an object out at once, whatever its finalizers. */
  async drop(object: ApiObject): Promise<void> {
    const entry = entryAt(this.#server, await this.#writeOf(object, {}));
    if (entry) this.#server.store.remove(entry);
  }

  /** Gives a namespace what every namespace has. */
  async #furnish({ apiVersion, kind, metadata: { name: namespace = "" } }: ApiObject): Promise<void> {
    if (apiVersion !== "v1" || kind !== "Namespace") return;
    const { store, random } = this.#server;
    for (const object of IN_EVERY_NAMESPACE) {
      const resource = (await this.#resourceOf(object)) as Resource;
      if (store.get(resource.key, namespace, object.metadata.name ?? "")) continue;
      store.put(resource, withMetadata(object, { namespace, uid: random.uid() }));
    }
  }

  #resourceOf({ apiVersion, kind }: TypeMeta): Promise<Resource | undefined> {
    const key = `${apiVersion} ${kind}`;
    let found = this.#resources.get(key);
    if (!found) {
      found = this.#server.resources.ofKind(apiVersion, kind).then((resource) => {
        if (!resource?.isStored) return undefined;
        return resource.key === "services" ? allocatingFreely(resource) : resource;
      });
      this.#resources.set(key, found);
    }
    return found;
  }

  async #writeOf(object: ApiObject, writer: Writer): Promise<Write> {
    const resource = (await this.#resourceOf(object)) as Resource;
    const { namespace = "", name = "" } = object.metadata;
    return {
      resource,
      namespace: resource.kind.namespaced ? namespace : "",
      name,
      user: writer.isUnjudged ? SYSTEM : ADMINISTRATOR,
      fieldManager: "",
      fieldValidation: "Strict",
      // Policies can read this, and the write that it stands for is a real one.
      dryRun: false,
      body: object,
      warnings: [],
      issues: [],
      assumed: writer.assumed,
      replicas: writer.replicas,
      isInStoredForm: writer.isPlain && name !== "",
    };
  }

  async #attempt(
    given: ApiObject,
    writer: Writer,
    send: (server: Server, write: Write, object: ApiObject) => Promise<{ object: ApiObject }>,
  ): Promise<Attempt> {
    const write = await this.#writeOf(given, writer);
    const server = this.#server;
    this.#errorsOf = writer.errorsOf;
    const warnings = write.issues ?? [];
    try {
      const decoded = atStage(server, write, given, {
        stage: write.isInStoredForm ? "stored" : "decoded",
        dropUnknown: true,
      });
      return { object: (await send(server, write, addressed(write, decoded))).object, issues: warnings };
    } catch (error) {
      if (!(error instanceof StatusError)) throw error;
      return { issues: [...(error.issues.length > 0 ? error.issues : [asIssue(error)]), ...warnings] };
    }
  }
}

function asIssue({ message }: StatusError): WriteIssue {
  return { severity: "error", code: "deploy/refused", field: "", reason: "FieldValueInvalid", message, path: [] };
}
