/** What a failed pod means for its Job. */

import { qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  fields,
  maxItems,
  must,
  oneOf,
  orEmpty,
  type Rule,
  requiredAnd,
  unique,
  when,
} from "@kubewright/core-utils/rules";
import type { JobSpec, PodFailurePolicyOnExitCodesRequirement, PodFailurePolicyRule } from "../generated/types.js";

const exitCodes: Rule<PodFailurePolicyOnExitCodesRequirement> = all(
  fields({
    operator: requiredAnd(oneOf("In", "NotIn")),
    values: all(
      maxItems(255),
      unique,
      must((codes) => codes.every((code, index) => code >= (codes[index - 1] ?? code)), "must be in rising order"),
    ),
  }),
  when(
    ({ values }) => !values?.length,
    (_, at) => at.field("values").invalid("must hold at least one exit code"),
  ),
  when(
    ({ operator }) => operator === "In",
    fields({ values: each(must((code) => code !== 0, "must not be 0 when the operator is In: 0 is no failure")) }),
  ),
);

const rule: Rule<PodFailurePolicyRule> = all(
  fields({
    action: requiredAnd(oneOf("Count", "FailIndex", "FailJob", "Ignore")),
    onExitCodes: exitCodes,
    onPodConditions: all(
      maxItems(20),
      each(fields({ type: orEmpty(qualifiedName), status: requiredAnd(oneOf("True", "False", "Unknown")) })),
    ),
  }),
  ({ onExitCodes, onPodConditions = [] }, at) => {
    if (!!onExitCodes === onPodConditions.length > 0)
      at.invalid("needs exactly one of onExitCodes and onPodConditions");
  },
);

const eachRule = (check: Rule<PodFailurePolicyRule>): Rule<JobSpec> =>
  fields({ podFailurePolicy: fields({ rules: each(check) }) });

const containersExist: Rule<JobSpec> = (spec, at) => {
  if (at.partial) return;
  const { containers = [], initContainers = [] } = spec.template?.spec ?? {};
  const names = new Set([...containers, ...initContainers].map(({ name = "" }) => name));
  const containerName: Check<string> = must((name) => names.has(name), "must name one of the template's containers");
  eachRule(fields({ onExitCodes: fields({ containerName }) }))(spec, at);
};

export const failurePolicy: Rule<JobSpec> = all(
  fields({ podFailurePolicy: fields({ rules: all(maxItems(20), each(rule)) }) }),
  containersExist,
  when(
    ({ backoffLimitPerIndex }) => backoffLimitPerIndex === undefined,
    eachRule(
      fields({ action: must((action) => action !== "FailIndex", "can be FailIndex only with backoffLimitPerIndex") }),
    ),
  ),
);
