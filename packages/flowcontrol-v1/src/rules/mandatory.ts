/** Every cluster has a FlowSchema and a priority level named `exempt` and `catch-all`, whose specs are fixed. */
import { type Check, type Draft, sameValue } from "@kubewright/core-utils/rules";
import type { FlowSchemaSpec, PolicyRulesWithSubjects, PriorityLevelConfigurationSpec } from "../generated/types.js";

function everyRequestOf(...groups: string[]): Draft<PolicyRulesWithSubjects> {
  const any = ["*"];
  return {
    subjects: groups.map((name) => ({ kind: "Group", group: { name } })),
    resourceRules: [{ verbs: any, apiGroups: any, resources: any, namespaces: any, clusterScope: true }],
    nonResourceRules: [{ verbs: any, nonResourceURLs: any }],
  };
}

export const exemptSchema: Draft<FlowSchemaSpec> = {
  priorityLevelConfiguration: { name: "exempt" },
  matchingPrecedence: 1,
  rules: [everyRequestOf("system:masters")],
};

export const catchAllSchema: Draft<FlowSchemaSpec> = {
  priorityLevelConfiguration: { name: "catch-all" },
  matchingPrecedence: 10_000,
  distinguisherMethod: { type: "ByUser" },
  rules: [everyRequestOf("system:unauthenticated", "system:authenticated")],
};

export const catchAllLevel: Draft<PriorityLevelConfigurationSpec> = {
  type: "Limited",
  limited: { nominalConcurrencyShares: 5, lendablePercent: 0, limitResponse: { type: "Reject" } },
};

/** The object of this name has `fixed` as its spec, but for the field `free`. */
export function fixedSpec<Spec extends object>(
  name: string,
  fixed: Spec,
  free?: keyof Spec & string,
): Check<{ metadata?: { name?: string }; spec?: Spec }> {
  return ({ metadata, spec }, at) => {
    if (at.partial || metadata?.name !== name) return;
    if (sameValue(free ? { ...spec, [free]: undefined } : spec, fixed)) return;
    const exception = free ? `, but for ${free}` : "";
    at.field("spec").invalid(`must be the built-in spec of ${name}${exception}: ${JSON.stringify(fixed)}`);
  };
}
