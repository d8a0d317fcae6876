import { dnsLabel, dnsSubdomain, pathSegment } from "@kubewright/core-utils";
import {
  all,
  type Check,
  changes,
  each,
  fields,
  firstOf,
  immutable,
  maxItems,
  type Rule,
  repeats,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { TypedLocalObjectReference, Workload } from "../generated/types.js";
import { schedulingPolicy } from "./scheduling-policy.js";

export const controllerRef: Rule<TypedLocalObjectReference> = fields({
  apiGroup: when((group) => group !== "", dnsSubdomain),
  kind: requiredAnd(pathSegment),
  name: requiredAnd(pathSegment),
});

/** One to eight groups, each with a name of its own. */
export function podGroups<Group extends { name?: string }>(group: NoInfer<Check<Group>>): Check<readonly Group[]> {
  const named: Check<{ name?: string }> = fields({ name: requiredAnd(dnsLabel) });
  return requiredAnd(
    firstOf(
      maxItems(8),
      all(
        each(all(named, group)),
        repeats(
          ({ name }) => name,
          (at) => at.duplicate("must have a name that no earlier group has"),
        ),
      ),
    ),
  );
}

export const workloadRules: KindRules<Workload> = {
  create: fields({ spec: fields({ controllerRef, podGroupTemplates: podGroups(fields({ schedulingPolicy })) }) }),
  update: changes({ spec: changes({ controllerRef: immutable, podGroupTemplates: immutable }) }),
  laxNameOnUpdate: true,
};
