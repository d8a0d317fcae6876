import { pathSegment } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  fields,
  must,
  orEmpty,
  type Rule,
  ratcheting,
  requiredAnd,
  since,
  when,
} from "@kubewright/core-utils/rules";
import type { CrossVersionObjectReference, HorizontalPodAutoscaler, MetricSpec } from "../generated/types.js";

type Autoscaler = Draft<HorizontalPodAutoscaler>;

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

export const scaleTargetRef: Rule<CrossVersionObjectReference> = all(
  named,
  since(
    34,
    ratcheting(({ spec }: Autoscaler) => {
      const old = spec?.scaleTargetRef;
      return (reference) => old?.kind === reference.kind && old?.apiVersion === reference.apiVersion;
    }, scalableVersion),
  ),
);

/** One such metric in the old autoscaler excuses the version in every metric. */
export function hasMalformedVersion({ type, object }: Draft<MetricSpec>): boolean {
  return type === "Object" && !isApiVersion(object?.describedObject?.apiVersion);
}

export const describedObject: Rule<CrossVersionObjectReference> = all(
  named,
  fields({
    apiVersion: since(
      34,
      ratcheting((old: Autoscaler) => !!old.spec?.metrics?.some(hasMalformedVersion), apiVersion),
    ),
  }),
);
