import { all, fields, type Rule, required, setFields, when } from "@kubewright/core-utils/rules";
import type { PolicyRule } from "../generated/types.js";

const onResources: Rule<PolicyRule> = fields({ apiGroups: required, resources: required });

const onUrlsAlone: Rule<PolicyRule> = (rule, at) => {
  const other = setFields(rule, ["apiGroups", "resources", "resourceNames"], at).find((name) => rule[name]?.length);
  if (other) at.field("nonResourceURLs").invalid(`cannot be in the same rule as ${other}; write two rules`);
};

function policyRule(onUrls: Rule<PolicyRule>): Rule<PolicyRule> {
  return all(
    fields({ verbs: required }),
    when((rule) => rule.nonResourceURLs?.length, onUrls, onResources),
  );
}

export const clusterPolicyRule: Rule<PolicyRule> = policyRule(onUrlsAlone);

export const namespacedPolicyRule: Rule<PolicyRule> = policyRule((_, at) =>
  at.field("nonResourceURLs").invalid("belong to no namespace, so only a ClusterRole can grant them"),
);
