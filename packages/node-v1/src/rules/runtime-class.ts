import { dnsLabel } from "@kubewright/core-utils";
import {
  all,
  changes,
  each,
  fields,
  immutable,
  orEmpty,
  type Rule,
  renamed,
  repeats,
} from "@kubewright/core-utils/rules";
import { overhead, toleration } from "@kubewright/core-v1/shared/nodes";
import { type KindRules, labels } from "@kubewright/meta-v1/shared";
import type { RuntimeClass, Scheduling } from "../generated/types.js";

const scheduling: Rule<Scheduling> = fields({
  nodeSelector: labels,
  tolerations: all(
    renamed("tolerations.tolerations", each(toleration)),
    repeats(
      ({ key, operator, value, effect }) => JSON.stringify([key, operator, value, effect]),
      (at) => at.duplicate("repeats an earlier toleration; tolerationSeconds does not tell two apart"),
    ),
  ),
});

export const runtimeClassRules: KindRules<RuntimeClass> = {
  anyFinalizers: true,
  always: fields({ handler: orEmpty(dnsLabel), scheduling, overhead: fields({ podFixed: renamed("", overhead) }) }),
  update: changes({ handler: immutable }),
};
