/** What a Job and a CronJob's template of one have in common. */

import { domainPrefixedPath } from "@kubewright/core-utils";
import {
  all,
  atMost,
  type Check,
  fields,
  firstOf,
  ifAbsent,
  maxBytes,
  must,
  nonNegative,
  oneOf,
  type Rule,
  required,
  when,
} from "@kubewright/core-utils/rules";
import { podTemplateSpec } from "@kubewright/core-v1/shared/pods";
import type { JobSpec } from "../generated/types.js";
import { failurePolicy } from "./failure-policy.js";
import { successPolicy } from "./success-policy.js";

const mostIndexes = 100_000;

const manyIndexes = `with backoffLimitPerIndex and more than ${mostIndexes} completions`;
const fewAtATime: Check<number> = must((count) => count <= 10_000, `must be at most 10000 ${manyIndexes}`);

const indexed: Rule<JobSpec> = all(
  fields({
    completions: ifAbsent((at) => at.required("is required when completionMode is Indexed")),
    parallelism: atMost(mostIndexes),
    maxFailedIndexes: atMost(mostIndexes),
  }),
  when(
    ({ maxFailedIndexes, completions }) =>
      maxFailedIndexes !== undefined && maxFailedIndexes > (completions ?? Infinity),
    (_, at) => at.field("maxFailedIndexes").invalid("must be at most completions"),
  ),
  when(
    ({ completions = 0, backoffLimitPerIndex }) => completions > mostIndexes && backoffLimitPerIndex !== undefined,
    fields({
      parallelism: fewAtATime,
      maxFailedIndexes: ifAbsent((at) => at.required(`is required ${manyIndexes}`), fewAtATime),
    }),
  ),
);

const needsIndexes: Check<unknown> = (_, at) => at.invalid("must be left out unless completionMode is Indexed");

const restartPolicy: Rule<JobSpec> = (spec, at) => {
  const policy = spec.template?.spec?.restartPolicy;
  if (policy === "Never") return;
  const place = at.field("template", "spec", "restartPolicy");
  if (policy === "Always") place.required("must be set to Never or OnFailure in a Job");
  else if (policy !== "OnFailure") place.notSupported(["Never", "OnFailure"]);
  else if (spec.podFailurePolicy) place.invalid("must be Never when podFailurePolicy is set");
};

export const managedBy: Check<string> = all(
  firstOf(
    when((name) => name === "", required),
    domainPrefixedPath,
  ),
  maxBytes(63),
);

export const jobSpec: Rule<JobSpec> = all(
  fields({
    activeDeadlineSeconds: nonNegative,
    backoffLimit: nonNegative,
    backoffLimitPerIndex: nonNegative,
    completionMode: oneOf("Indexed", "NonIndexed"),
    completions: nonNegative,

    maxFailedIndexes: nonNegative,
    parallelism: nonNegative,
    template: podTemplateSpec,
    ttlSecondsAfterFinished: nonNegative,
  }),
  when(({ completionMode }) => completionMode === "Indexed", indexed),
  when(
    ({ completionMode = "NonIndexed" }) => completionMode === "NonIndexed",
    fields({ backoffLimitPerIndex: needsIndexes, maxFailedIndexes: needsIndexes }),
  ),
  when(
    ({ maxFailedIndexes }) => maxFailedIndexes !== undefined,
    fields({ backoffLimitPerIndex: ifAbsent((at) => at.required("is required when maxFailedIndexes is set")) }),
  ),
  when(
    (spec, at) => at.separately(() => spec.podFailurePolicy),
    all(failurePolicy, fields({ podReplacementPolicy: oneOf("Failed") })),
    fields({ podReplacementPolicy: oneOf("Failed", "TerminatingOrFailed") }),
  ),
  successPolicy,
  restartPolicy,
);
