import { type AnyKind, type KubernetesObject, originOf } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { type Address, type Collection, refusal } from "./address.js";
import type { Discovery } from "./discovery.js";
import { objectOf } from "./input.js";
import type { KindLookup, ObjectOptions, SelectOptions } from "./options.js";
import { isResource, type Resource } from "./resource.js";
import { PODS, postedResource } from "./subresource-kinds.js";

/** Works out what a call is about: the kind, where it is served, the namespace and the name. */
export class Locator {
  readonly #namespace: string;
  readonly #discovery: Discovery;
  readonly #findKind: KindLookup;

  constructor(namespace: string, discovery: Discovery, findKind: KindLookup) {
    this.#namespace = namespace;
    this.#discovery = discovery;
    this.#findKind = findKind;
  }

  collection(resource: Resource, { namespace, allNamespaces }: SelectOptions): Collection {
    if (!isResource(resource))
      throw new TypeError("Expected a kind, such as ConfigMap, or what cluster.resource() gives.");
    if (allNamespaces && namespace !== undefined) throw new TypeError("Give either namespace or allNamespaces.");
    return { resource, namespace: resource.namespaced && !allNamespaces ? (namespace ?? this.#namespace) : undefined };
  }

  named(resource: Resource, name: string, { namespace }: ObjectOptions): Address {
    return { ...this.collection(resource, { namespace }), name };
  }

  /** The name is empty for an object that has none yet. */
  async object(object: KubernetesObject, options: ObjectOptions): Promise<Address> {
    const resource =
      (await this.kindOf(object)) ??
      postedResource(object) ??
      (await this.#discovery.resource(object.apiVersion, object.kind, options));
    return this.#within(resource, object, options);
  }

  pod(pod: string | KubernetesObject, options: ObjectOptions): Address {
    if (typeof pod === "string") return this.named(PODS, pod, options);
    if (pod?.kind !== "Pod") throw new TypeError("Expected a Pod, or the name of one.");
    return this.#within(PODS, pod, options);
  }

  #within(resource: Resource, object: KubernetesObject, options: ObjectOptions): Address {
    const own = object.metadata?.namespace || undefined;
    if (resource.namespaced && own && options.namespace !== undefined && own !== options.namespace) {
      throw refusal(
        ["metadata", "namespace"],
        `is ${JSON.stringify(own)}, but the call is for ${JSON.stringify(options.namespace)}`,
      );
    }
    return this.named(resource, object.metadata?.name ?? "", { namespace: own ?? options.namespace });
  }

  /** The kind that can check an object, or the objects of a resource. */
  async kindOf(subject: KubernetesObject | Resource): Promise<AnyKind | undefined> {
    if (!isObject(subject)) throw new TypeError("Expected an object with an apiVersion and a kind.");
    if (typeof subject.validate === "function") return subject as unknown as AnyKind;
    for (const field of ["apiVersion", "kind"] as const) {
      if (typeof subject[field] !== "string" || !subject[field])
        throw refusal([field], "is required", "FieldValueRequired");
    }
    const maker = originOf(subject)?.kind;
    return maker?.is(subject) ? maker : this.#findKind(subject.apiVersion, subject.kind);
  }

  /** Reads the two ways to point at an object: `(object, options)` and `(kind, name, options)`. */
  async either<Options extends ObjectOptions>([subject, ...rest]: Pointer<Options>): Promise<
    [Address, Partial<Options>]
  > {
    if (isObject(subject) && isResource(subject as Resource)) {
      const [name, options = {}] = rest as [string, Options?];
      return [this.named(subject as Resource, name, options), options];
    }
    const [options = {}] = rest as [Options?];
    return [await this.object(objectOf(subject), options), options];
  }
}

export type Pointer<Options> = [KubernetesObject, Options?] | [Resource, string, Options?];
