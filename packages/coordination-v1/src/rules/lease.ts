import { fields, nonNegative, positive } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Lease } from "../generated/types.js";

export const leaseRules: KindRules<Lease> = {
  anyFinalizers: true,
  laxNameOnUpdate: true,
  always: fields({ spec: fields({ leaseDurationSeconds: positive, leaseTransitions: nonNegative }) }),
};
