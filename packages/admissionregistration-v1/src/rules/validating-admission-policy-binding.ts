import { all, type Check, each, fields, must, oneOf, requiredAnd, unique } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ValidatingAdmissionPolicyBinding } from "../generated/types.js";
import { bindingSpec } from "./policies.js";

const validationActions: Check<readonly string[]> = requiredAnd(
  each(oneOf("Deny", "Warn", "Audit")),
  unique,
  must((actions) => !(actions.includes("Deny") && actions.includes("Warn")), "can hold Deny or Warn, but not both"),
);

export const validatingAdmissionPolicyBindingRules: KindRules<ValidatingAdmissionPolicyBinding> = {
  anyFinalizers: true,
  setsGeneration: true,
  always: fields({ spec: all(bindingSpec, fields({ validationActions })) }),
};
