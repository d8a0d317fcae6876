import type { Defaults } from "@kubewright/core-utils/rules";
import type { RoleBinding } from "../generated/types.js";
import { rbacGroup } from "../rules/bindings.js";

export const defaultRoleBinding: Defaults<RoleBinding> = ({ roleRef, subjects = [] }) => {
  if (roleRef) roleRef.apiGroup ??= rbacGroup;
  for (const subject of subjects) {
    if (subject.kind === "User" || subject.kind === "Group") subject.apiGroup ??= rbacGroup;
  }
};
