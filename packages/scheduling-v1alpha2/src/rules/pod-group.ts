import { dnsLabel, dnsSubdomain } from "@kubewright/core-utils";
import { all, changes, fields, immutable, type Rule, requiredAnd, union } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { conditions } from "@kubewright/meta-v1/shared/conditions";
import type { PodGroup, PodGroupTemplateReference } from "../generated/types.js";
import { schedulingPolicy } from "./scheduling-policy.js";

const podGroupTemplateRef: Rule<PodGroupTemplateReference> = all(
  union("workload"),
  fields({
    workload: fields({ workloadName: requiredAnd(dnsSubdomain), podGroupTemplateName: requiredAnd(dnsLabel) }),
  }),
);

export const podGroupRules: KindRules<PodGroup> = {
  laxNameOnUpdate: true,
  create: fields({ spec: fields({ podGroupTemplateRef, schedulingPolicy }) }),
  update: changes({ spec: changes({ podGroupTemplateRef: immutable, schedulingPolicy: immutable }) }),
  statusUpdate: ({ status }, _, at) => conditions(status?.conditions ?? [], at.field("status", "conditions")),
};
