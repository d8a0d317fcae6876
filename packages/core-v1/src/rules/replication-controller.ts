import {
  all,
  fields,
  isEmpty,
  nonNegative,
  type Rule,
  required,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { matchesSelector } from "@kubewright/meta-v1/shared/selectors";
import type { ReplicationController, ReplicationControllerSpec } from "../generated/types.js";
import { prunePodSpec } from "./pod-gates.js";
import { podTemplateSpec, reportUnselected, runsForever } from "./pod-template.js";
import { workloadStatus } from "./workload-status.js";

const spec: Rule<ReplicationControllerSpec> = all(
  fields({
    replicas: nonNegative,
    minReadySeconds: nonNegative,

    template: requiredAnd(podTemplateSpec, runsForever),
  }),
  // The selector defaults to the template's labels, so it is missing only if they are.
  when(({ template }) => isEmpty(template?.metadata?.labels), fields({ selector: required })),
  ({ selector, template }, at) => {
    if (!selector || !template || matchesSelector({ matchLabels: selector }, template.metadata?.labels)) return;
    reportUnselected(at.field("template"));
  },
);

export const replicationControllerRules: KindRules<ReplicationController> = {
  setsGeneration: true,
  statusUpdate: workloadStatus,
  stored: ({ spec }, release, gates) => prunePodSpec(spec?.template?.spec, release, gates),
  always: fields({ spec }),
};
