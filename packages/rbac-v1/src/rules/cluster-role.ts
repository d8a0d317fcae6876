import { pathSegment } from "@kubewright/core-utils";
import { each, fields, passes, type Rule, requiredAnd } from "@kubewright/core-utils/rules";
import type { LabelSelector } from "@kubewright/meta-v1";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { labelSelector } from "@kubewright/meta-v1/shared/selectors";
import type { ClusterRole } from "../generated/types.js";
import { clusterPolicyRule } from "./policy-rules.js";

const selector: Rule<LabelSelector> = (value, at) => {
  if (!passes(at, () => labelSelector(value, at))) at.invalid("must be a valid label selector");
};

export const clusterRoleRules: KindRules<ClusterRole> = {
  name: pathSegment,
  always: fields({
    rules: each(clusterPolicyRule),
    aggregationRule: fields({ clusterRoleSelectors: requiredAnd(each(selector)) }),
  }),
};
