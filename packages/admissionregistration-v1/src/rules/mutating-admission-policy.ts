import { all, type Check, each, fields, oneOf, type Rule, requiredAnd, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { MutatingAdmissionPolicy, MutatingAdmissionPolicySpec, Mutation } from "../generated/types.js";
import { written } from "./expressions.js";
import { policySpec } from "./policies.js";
import { onlyMutableOperations } from "./resource-rules.js";

const patch: Check<{ expression?: string }> = requiredAnd(fields({ expression: written() }));
const onlyFor =
  (patchType: string): Check<unknown> =>
  (_, at) =>
    at.invalid(`can be set only when patchType is ${patchType}`);

const mutation: Rule<Mutation> = all(
  fields({ patchType: requiredAnd(oneOf("ApplyConfiguration", "JSONPatch")) }),
  when(
    ({ patchType }) => patchType === "ApplyConfiguration",
    fields({ applyConfiguration: patch, jsonPatch: onlyFor("JSONPatch") }),
  ),
  when(
    ({ patchType }) => patchType === "JSONPatch",
    fields({ jsonPatch: patch, applyConfiguration: onlyFor("ApplyConfiguration") }),
  ),
);

const spec: Rule<MutatingAdmissionPolicySpec> = all(
  policySpec,
  fields({
    matchConstraints: onlyMutableOperations,
    mutations: requiredAnd(each(mutation)),
    reinvocationPolicy: requiredAnd(oneOf("Never", "IfNeeded")),
  }),
);

export const mutatingAdmissionPolicyRules: KindRules<MutatingAdmissionPolicy> = {
  anyFinalizers: true,
  setsGeneration: true,
  always: fields({ spec }),
};
