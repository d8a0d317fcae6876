import { dnsSubdomain, pathSegment } from "@kubewright/core-utils";
import { all, fields, oneOf, orEmpty, type Rule, required, requiredAnd, when } from "@kubewright/core-utils/rules";
import type { RoleRef, Subject } from "../generated/types.js";

export const rbacGroup = "rbac.authorization.k8s.io";

export function roleRef(...kinds: string[]): Rule<RoleRef> {
  return fields({ apiGroup: oneOf(rbacGroup), kind: orEmpty(oneOf(...kinds)), name: requiredAnd(pathSegment) });
}

const serviceAccount: Rule<Subject> = fields({
  name: dnsSubdomain,
  apiGroup: (_, at) => at.report("FieldValueNotSupported", "must be left out for a ServiceAccount"),
});

export const subject: Rule<Subject> = all(
  fields({ kind: orEmpty(oneOf("ServiceAccount", "User", "Group")), name: required }),
  when(({ kind }) => kind === "ServiceAccount", serviceAccount),
  when(({ kind }) => kind === "User" || kind === "Group", fields({ apiGroup: oneOf(rbacGroup) })),
);
