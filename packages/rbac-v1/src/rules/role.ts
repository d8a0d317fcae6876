import { each, fields, pathSegment } from "@kubewright/core-utils";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Role } from "../generated/types.js";
import { namespacedPolicyRule } from "./policy-rules.js";

export const roleRules: KindRules<Role> = {
  name: pathSegment,
  always: fields({ rules: each(namespacedPolicyRule) }),
};
