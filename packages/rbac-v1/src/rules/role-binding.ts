import { pathSegment } from "@kubewright/core-utils";
import { changes, each, fields, immutable } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { RoleBinding } from "../generated/types.js";
import { roleRef, subject } from "./bindings.js";

export const roleBindingRules: KindRules<RoleBinding> = {
  name: pathSegment,
  always: fields({ roleRef: roleRef("Role", "ClusterRole"), subjects: each(subject) }),
  update: changes({ roleRef: immutable }),
};
