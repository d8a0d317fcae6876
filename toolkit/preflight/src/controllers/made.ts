import type { Path } from "@kubewright/core-utils";
import type { PodTemplateSpec } from "@kubewright/core-v1";
import type { ObjectMeta } from "@kubewright/meta-v1";
import type { ApiObject, Rehearsal } from "@kubewright/sandbox/shared";

/** Where a part of a made object comes from in its owner. */
export interface Origin {
  readonly part: Path;
  readonly from: Path;
  /** The part is worked out from that field, and is no copy of it. */
  readonly isDerived?: boolean;
}

/** What a controller creates for an owner. */
export interface Made {
  readonly object: ApiObject;
  /** How many objects it stands for. With 0, the controller would make it only once the owner is started. */
  readonly count: number;
  /** It is valid because its owner is. */
  readonly isValid?: boolean;
  /** The first that leads to a field counts. */
  readonly origins: readonly Origin[];
}

/** What the controller of one kind does. It is given objects as they are stored, with their defaults. */
export interface Controller<T> {
  /** What it creates, in order. */
  make(owner: T, cluster: Rehearsal): Made[] | Promise<Made[]>;
  /** How many Pods the status shows to have been made; undefined if it does not tell. */
  running?(owner: T): number | undefined;
  /** Whether a changed template leaves the running Pods as they are. */
  keepsPods?(owner: T): boolean;
}

export interface Owner {
  readonly apiVersion?: string | undefined;
  readonly kind?: string | undefined;
  readonly metadata?: ObjectMeta | undefined;
}

export const TEMPLATE: Path = ["spec", "template"];

export function nameOf({ metadata }: Owner): string {
  return metadata?.name ?? "";
}

/** The metadata that ties an object to the owner that controls it. */
export function ownedBy({ apiVersion = "", kind = "", metadata = {} }: Owner): ObjectMeta {
  const { name = "", namespace, uid = "" } = metadata;
  return { namespace, ownerReferences: [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }] };
}

/** These parts, and every made object's own name, hold the owner's name. */
export function fromName(...parts: readonly Path[]): Origin[] {
  const named = [["metadata", "name"], ["metadata", "generateName"], ...parts];
  return named.map((part) => ({ part, from: ["metadata", "name"], isDerived: true }));
}

/** Metadata and spec are copies of those in a template. */
export function fromTemplate(template: Path = TEMPLATE): Origin[] {
  return [{ part: [], from: template }];
}

/** The Pod of a template, with further metadata. Its labels, annotations and finalizers are added to the template's. */
export function podOf(owner: Owner, template: PodTemplateSpec | undefined, further: ObjectMeta = {}): ApiObject {
  const { labels, annotations, finalizers = [] } = template?.metadata ?? {};
  const metadata = {
    ...ownedBy(owner),
    generateName: `${nameOf(owner)}-`,
    ...further,
    labels: { ...labels, ...further.labels },
    annotations: { ...annotations, ...further.annotations },
    finalizers: [...finalizers, ...(further.finalizers ?? [])],
  };
  return { apiVersion: "v1", kind: "Pod", metadata, spec: template?.spec };
}
