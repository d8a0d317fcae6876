import { pathSegment } from "@kubewright/core-utils";
import { each, fields } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Role } from "../generated/types.js";
import { namespacedPolicyRule } from "./policy-rules.js";

export const roleRules: KindRules<Role> = {
  name: pathSegment,
  always: fields({ rules: each(namespacedPolicyRule) }),
};
