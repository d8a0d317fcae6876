import { dnsLabel, dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  fields,
  forbidden,
  oneOf,
  orEmpty,
  type Rule,
  required,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type { Subject } from "../generated/types.js";

const memberOfKind = { ServiceAccount: "serviceAccount", User: "user", Group: "group" } as const;

const members: Rule<Subject>[] = [
  when(
    ({ kind }) => kind === "ServiceAccount",
    fields({
      serviceAccount: requiredAnd(
        fields({ name: requiredAnd(when((name) => name !== "*", dnsSubdomain)), namespace: requiredAnd(dnsLabel) }),
      ),
    }),
  ),
  when(({ kind }) => kind === "User", fields({ user: requiredAnd(fields({ name: required })) })),
  when(({ kind }) => kind === "Group", fields({ group: requiredAnd(fields({ name: required })) })),
];

const noOtherMembers = Object.entries(memberOfKind).map(
  ([owner, member]): Rule<Subject> =>
    when(
      ({ kind = "" }) => kind !== owner && Object.hasOwn(memberOfKind, kind),
      fields({ [member]: forbidden(`can be set only when kind is ${owner}`) }),
    ),
);

export const subject: Rule<Subject> = all(
  fields({ kind: orEmpty(oneOf(...Object.keys(memberOfKind))) }),
  ...members,
  ...noOtherMembers,
);
