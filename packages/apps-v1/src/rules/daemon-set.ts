import {
  all,
  changes,
  fields,
  immutable,
  nonNegative,
  oneOf,
  type Rule,
  renamed,
  when,
} from "@kubewright/core-utils/rules";
import { prunePodSpec, workloadStatus } from "@kubewright/core-v1/shared/pods";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { countTemplate, templateGenerationKey } from "../defaults/daemon-set.js";
import type { DaemonSet, DaemonSetSpec, DaemonSetUpdateStrategy, RollingUpdateDaemonSet } from "../generated/types.js";
import { numberAnnotation } from "./number-annotations.js";
import { magnitude, shareOfPods } from "./pod-counts.js";
import { daemonTemplate } from "./selected-template.js";

const rollingUpdate: Rule<RollingUpdateDaemonSet> = all(
  fields({ maxSurge: shareOfPods, maxUnavailable: shareOfPods }),
  ({ maxSurge, maxUnavailable }, at) => {
    const [surges, waits] = [magnitude(maxSurge) !== 0, magnitude(maxUnavailable) !== 0];
    if (surges && waits) at.field("maxSurge").invalid("must be 0 unless maxUnavailable, which is 1 by default, is 0");
    else if (!surges && !waits) at.field("maxUnavailable").required("must be more than 0 when maxSurge is 0");
  },
);

const updateStrategy: Rule<DaemonSetUpdateStrategy> = all(
  fields({ type: renamed("", oneOf("OnDelete", "RollingUpdate")) }),
  when(({ type }) => type === "RollingUpdate", fields({ rollingUpdate })),
);

const spec: Rule<DaemonSetSpec> = all(
  fields({ minReadySeconds: nonNegative, revisionHistoryLimit: nonNegative, updateStrategy }),
  daemonTemplate,
);

export const daemonSetRules: KindRules<DaemonSet> = {
  setsGeneration: true,
  statusUpdate: workloadStatus,
  stored(daemonSet, release, gates) {
    prunePodSpec(daemonSet.spec?.template?.spec, release, gates);
    countTemplate(daemonSet, release);
  },
  always: fields({ metadata: numberAnnotation(templateGenerationKey), spec }),
  update: changes({ spec: changes({ selector: immutable }) }),
};
