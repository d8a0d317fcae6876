import { changes, fields, immutable, type UpdateRule } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { controllerRef, podGroups, schedulingPolicy } from "@kubewright/scheduling-v1alpha2/shared";
import type { TypedLocalObjectReference, Workload } from "../generated/types.js";

const fixedOnceSet: UpdateRule<TypedLocalObjectReference | undefined> = (after, before, at) => {
  if (before) immutable(after, before, at);
};

export const workloadRules: KindRules<Workload> = {
  laxNameOnUpdate: true,
  always: fields({ spec: fields({ controllerRef, podGroups: podGroups(fields({ policy: schedulingPolicy })) }) }),
  update: changes({ spec: changes({ controllerRef: fixedOnceSet, podGroups: immutable }) }),
};
