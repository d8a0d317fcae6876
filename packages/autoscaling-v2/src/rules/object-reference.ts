import { pathSegment } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  fields,
  must,
  oldObject,
  orEmpty,
  type Place,
  type Rule,
  requiredAnd,
  since,
  when,
} from "@kubewright/core-utils/rules";
import type { CrossVersionObjectReference, HorizontalPodAutoscaler } from "../generated/types.js";

type Spec = Draft<HorizontalPodAutoscaler>["spec"];

const stored = (at: Place): Spec => oldObject<{ spec?: Spec }>(at)?.spec;

const isApiVersion = (text = ""): boolean => text.split("/").length <= 2;

const apiVersion: Check<string> = must(isApiVersion, "must be a version, or a group and a version such as apps/v1");

const named: Rule<CrossVersionObjectReference> = fields({
  kind: requiredAnd(pathSegment),
  name: requiredAnd(pathSegment),
});

// ReplicationController is the one scalable kind without a group.
const scalableVersion: Rule<CrossVersionObjectReference> = when(
  ({ kind }) => kind === "ReplicationController",
  fields({ apiVersion }),
  fields({
    apiVersion: orEmpty(must((text) => /^[^/]+\/[^/]*$/.test(text), "must be a group and a version, such as apps/v1")),
  }),
);

function keepsType(reference: Draft<CrossVersionObjectReference>, at: Place): boolean {
  const old = stored(at)?.scaleTargetRef;
  return old !== undefined && old.kind === reference.kind && old.apiVersion === reference.apiVersion;
}

export const scaleTargetRef: Rule<CrossVersionObjectReference> = all(
  named,
  since(
    34,
    when((reference, at) => !keepsType(reference, at), scalableVersion),
  ),
);

const hadOnlyGoodVersions = (at: Place): boolean =>
  (stored(at)?.metrics ?? []).every(({ object }) => isApiVersion(object?.describedObject?.apiVersion));

export const describedObject: Rule<CrossVersionObjectReference> = all(
  named,
  fields({
    apiVersion: since(
      34,
      when((_, at) => hadOnlyGoodVersions(at), apiVersion),
    ),
  }),
);
