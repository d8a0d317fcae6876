import { all, fields } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { MutatingAdmissionPolicyBinding } from "../generated/types.js";
import { bindingSpec } from "./policies.js";
import { onlyMutableOperations } from "./resource-rules.js";

export const mutatingAdmissionPolicyBindingRules: KindRules<MutatingAdmissionPolicyBinding> = {
  anyFinalizers: true,
  setsGeneration: true,
  always: fields({ spec: all(bindingSpec, fields({ matchResources: onlyMutableOperations })) }),
};
