import {
  allChanges,
  changes,
  type Draft,
  gatesOf,
  immutable,
  isGateOn,
  type Place,
  sameValue,
  type UpdateRule,
} from "@kubewright/core-utils/rules";
import type { Container, PodTemplateSpec } from "@kubewright/core-v1";
import { podAffinities, prunePodSpec } from "@kubewright/core-v1/shared/pods";
import type { Job, JobSpec } from "../generated/types.js";

type Template = Draft<PodTemplateSpec>;

const canResize = (at: Place): boolean => isGateOn(at, "MutablePodResourcesForSuspendedJobs");

/** With either gate, a Job that was suspended after it started can change too. */
function isWaiting({ spec, status }: Draft<Job>, at: Place): boolean {
  if (!spec?.suspend) return false;
  if (!canResize(at) && !isGateOn(at, "MutableSchedulingDirectivesForSuspendedJobs"))
    return status?.startTime === undefined;
  const isSuspended = status?.conditions?.some(({ type, status }) => type === "Suspended" && status === "True");
  return !status?.active && (status?.startTime === undefined || !!isSuspended);
}

const withoutResources = ({ resources, ...container }: Draft<Container>): object => container;

/** What stays fixed in the template even of a Job that is waiting. */
function fixedPart({ metadata = {}, spec = {} }: Template, at: Place): object {
  const { labels, annotations, ...otherMetadata } = metadata;
  const { nodeSelector, tolerations, schedulingGates, affinity, ...otherSpec } = spec;
  const resizable = canResize(at) && {
    containers: spec.containers?.map(withoutResources),
    initContainers: spec.initContainers?.map(withoutResources),
  };
  return { metadata: otherMetadata, spec: { ...otherSpec, affinity: podAffinities(affinity), ...resizable } };
}

const template: UpdateRule<Job> = (after, before, at) => {
  const [next = {}, last = {}] = [after.spec?.template, before.spec?.template];
  for (const { spec } of [next, last]) prunePodSpec(spec, at.release, gatesOf(at));
  const place = at.field("spec", "template");
  if (!isWaiting(before, at)) immutable(next, last, place);
  else if (!sameValue(fixedPart(next, at), fixedPart(last, at))) {
    const resources = canResize(at) ? ", container resources" : "";
    (resources ? place.field("spec") : place).invalid(
      `can change only in its labels, annotations${resources} and choice of nodes, even while the Job is suspended`,
    );
  }
};

const completions: UpdateRule<JobSpec | undefined> = (after, before, at) => {
  const place = at.field("completions");
  if (after?.completionMode !== "Indexed") immutable(after?.completions, before?.completions, place);
  else if (
    after.completions !== undefined &&
    after.completions !== before?.completions &&
    after.completions !== after.parallelism
  ) {
    place.invalid("can change only together with parallelism, to the same number");
  }
};

export const jobUpdate: UpdateRule<Job> = allChanges(
  template,
  changes({
    spec: allChanges(
      completions,
      changes({
        backoffLimitPerIndex: immutable,
        completionMode: immutable,
        managedBy: immutable,
        podFailurePolicy: immutable,
        selector: immutable,
        successPolicy: immutable,
      }),
    ),
  }),
);
