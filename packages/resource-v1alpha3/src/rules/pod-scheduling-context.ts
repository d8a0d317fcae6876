import { dnsSubdomain } from "@kubewright/core-utils";
import { all, type Check, each, fields, type Rule, renamed, repeats, unique } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { limited } from "@kubewright/resource-v1/shared";
import type { PodSchedulingContext } from "../generated/types.js";

const nodeNames: Check<readonly string[]> = limited(128, all(each(dnsSubdomain), unique));

const status: Rule<PodSchedulingContext> = fields({
  status: fields({
    resourceClaims: renamed(
      "claims",
      all(
        each(fields({ unsuitableNodes: nodeNames })),
        repeats(
          ({ name = "" }) => name,
          (at) => at.duplicate("must have a name that no earlier claim has"),
        ),
      ),
    ),
  }),
});

export const podSchedulingContextRules: KindRules<PodSchedulingContext> = {
  always: fields({ spec: fields({ potentialNodes: nodeNames }) }),
  statusUpdate: (after, _, at) => status(after, at),
};
