import { dnsSubdomain } from "@kubewright/core-utils";
import { all, between, each, fields, oneOf, orEmpty, type Rule, requiredAnd, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { FlowSchema, FlowSchemaSpec } from "../generated/types.js";
import { typedConditions } from "./conditions.js";
import { catchAllSchema, exemptSchema, fixedSpec } from "./mandatory.js";
import { policyRules } from "./policy-rules.js";

const spec: Rule<FlowSchemaSpec> = fields({
  matchingPrecedence: between(1, 10_000),
  distinguisherMethod: fields({ type: orEmpty(oneOf("ByUser", "ByNamespace")) }),
  priorityLevelConfiguration: fields({ name: requiredAnd(dnsSubdomain) }),
  rules: each(policyRules),
});

const firstPlaceIsReserved: Rule<FlowSchema> = when(
  ({ metadata, spec }) => spec?.matchingPrecedence === 1 && metadata?.name !== "exempt",
  (_, at) => at.field("spec", "matchingPrecedence").invalid("must be at least 2: 1 belongs to the FlowSchema exempt"),
);

export const flowSchemaRules: KindRules<FlowSchema> = {
  statusUpdate: typedConditions,
  setsGeneration: true,
  always: all(
    fields({ spec }),
    firstPlaceIsReserved,
    fixedSpec("exempt", exemptSchema),
    fixedSpec("catch-all", catchAllSchema),
  ),
};
