import { pathSegment } from "@kubewright/core-utils";
import { all, changes, each, fields, immutable, type Rule, required, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ClusterRoleBinding, Subject } from "../generated/types.js";
import { roleRef, subject } from "./bindings.js";

const clusterSubject: Rule<Subject> = all(
  subject,
  when(({ kind }) => kind === "ServiceAccount", fields({ namespace: required })),
);

export const clusterRoleBindingRules: KindRules<ClusterRoleBinding> = {
  name: pathSegment,
  always: fields({ roleRef: roleRef("ClusterRole"), subjects: each(clusterSubject) }),
  update: changes({ roleRef: immutable }),
};
