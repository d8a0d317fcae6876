import { all, fields, forbidden, nonNegative, positive, type Rule, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Lease, LeaseSpec } from "../generated/types.js";
import { strategy } from "./strategy.js";

const spec: Rule<LeaseSpec> = all(
  fields({ leaseDurationSeconds: positive, leaseTransitions: nonNegative, strategy }),
  when((lease) => lease.preferredHolder && !lease.strategy, fields({ preferredHolder: forbidden("needs a strategy") })),
);

export const leaseRules: KindRules<Lease> = {
  anyFinalizers: true,
  laxNameOnUpdate: true,
  always: fields({ spec }),
};
