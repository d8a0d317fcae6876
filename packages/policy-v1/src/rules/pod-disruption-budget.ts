import { pathSegment } from "@kubewright/core-utils";
import { all, type Check, type Draft, fields, must, nonNegative, oneOf, type Rule } from "@kubewright/core-utils/rules";
import type { LabelSelector } from "@kubewright/meta-v1";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { conditions } from "@kubewright/meta-v1/shared/conditions";
import { ratchetedSelector } from "@kubewright/meta-v1/shared/selectors";
import type { PodDisruptionBudget, PodDisruptionBudgetSpec, PodDisruptionBudgetStatus } from "../generated/types.js";

const podCount: Check<string | number> = must(
  (count) => (typeof count === "number" ? count >= 0 : /^\d+%$/.test(count) && Number.parseInt(count, 10) <= 100),
  'must be a number of pods, 0 or more, or a percentage from "0%" to "100%"',
);

const selector: Rule<LabelSelector> = ratchetedSelector((old: Draft<PodDisruptionBudget>) => [old.spec?.selector]);

const spec: Rule<PodDisruptionBudgetSpec> = all(
  must(
    (value) => value.minAvailable === undefined || value.maxUnavailable === undefined,
    "can have minAvailable or maxUnavailable, but not both",
  ),
  fields({
    minAvailable: podCount,
    maxUnavailable: podCount,
    selector,
    unhealthyPodEvictionPolicy: oneOf("AlwaysAllow", "IfHealthyBudget"),
  }),
);

const status: Rule<PodDisruptionBudgetStatus> = fields({
  conditions,
  currentHealthy: nonNegative,
  desiredHealthy: nonNegative,
  disruptionsAllowed: nonNegative,
  expectedPods: nonNegative,
});

export const podDisruptionBudgetRules: KindRules<PodDisruptionBudget> = {
  name: pathSegment,
  anyFinalizers: true,
  setsGeneration: true,
  always: fields({ spec }),
  statusUpdate: (after, _, at) => status(after.status ?? {}, at.field("status")),
};
