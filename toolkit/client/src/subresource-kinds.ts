import { groupOf, type TypeMeta } from "@kubewright/core-utils";
import type { Resource } from "./resource.js";

/** Where a kind goes that is never stored, but posted to a subresource of the object that it names. */
export interface Posting {
  readonly parent: Resource;
  readonly subresource: string;
}

const core = (kind: string, plural: string): Resource => ({ apiVersion: "v1", kind, plural, namespaced: true });

export const PODS: Resource = core("Pod", "pods");

const POSTINGS: Readonly<Record<string, Posting>> = {
  "policy/Eviction": { parent: PODS, subresource: "eviction" },
  "authentication.k8s.io/TokenRequest": { parent: core("ServiceAccount", "serviceaccounts"), subresource: "token" },
};

export function postingOf({ apiVersion, kind }: TypeMeta): Posting | undefined {
  return POSTINGS[`${groupOf(apiVersion)}/${kind}`];
}

/** Discovery lists these kinds only under their parents. */
export function postedResource({ apiVersion, kind }: TypeMeta): Resource | undefined {
  const posting = postingOf({ apiVersion, kind });
  return posting && { apiVersion, kind, plural: posting.subresource, namespaced: true };
}

/** Why a kind has no URL of its own, if it has none. A request to one would come back as "not found". */
export function whyUnaddressable(type: TypeMeta): string | undefined {
  if (type.apiVersion === "autoscaling/v1" && type.kind === "Scale")
    return "a Scale is read with getScale and written with scale";
  const posting = postingOf(type);
  return posting && `${type.kind} is not stored: it can only be created, with the name of a ${posting.parent.kind}`;
}
