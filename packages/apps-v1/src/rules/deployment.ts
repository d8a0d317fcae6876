import {
  all,
  type Check,
  changes,
  fields,
  firstOf,
  forbidden,
  immutable,
  must,
  nonNegative,
  oneOf,
  placed,
  type Rule,
  renamed,
  when,
} from "@kubewright/core-utils/rules";
import { prunePodSpec, workloadStatus } from "@kubewright/core-v1/shared/pods";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Deployment, DeploymentSpec, DeploymentStrategy, RollingUpdateDeployment } from "../generated/types.js";
import { numberAnnotation, wholeNumber } from "./number-annotations.js";
import { magnitude, podCount, shareOfPods } from "./pod-counts.js";
import { replicatedTemplate } from "./selected-template.js";

const rollingUpdate: Rule<RollingUpdateDeployment> = all(
  fields({ maxSurge: podCount, maxUnavailable: shareOfPods }),
  when(
    ({ maxSurge, maxUnavailable }) => magnitude(maxSurge) === 0 && magnitude(maxUnavailable) === 0,
    (_, at) => at.field("maxUnavailable").invalid("must be more than 0 when maxSurge is 0"),
  ),
);

const strategy: Rule<DeploymentStrategy> = all(
  fields({ type: renamed("", oneOf("Recreate", "RollingUpdate")) }),
  when(
    (strategy, at) => at.separately(() => strategy.type === "Recreate"),
    fields({ rollingUpdate: forbidden("must be left out when type is Recreate") }),
    when(
      (strategy, at) => at.separately(() => (strategy.type ?? "RollingUpdate") === "RollingUpdate"),
      fields({ rollingUpdate }),
    ),
  ),
);

const spec: Rule<DeploymentSpec> = all(
  fields({ replicas: nonNegative, minReadySeconds: nonNegative, revisionHistoryLimit: nonNegative, strategy }),
  fields({ progressDeadlineSeconds: nonNegative }),
  ({ progressDeadlineSeconds: deadline, minReadySeconds = 0 }, at) => {
    if (deadline === undefined || deadline < 0 || deadline > minReadySeconds) return;
    at.field("progressDeadlineSeconds").invalid(
      `must be more than minReadySeconds, which is ${at.show(minReadySeconds)}`,
    );
  },
  replicatedTemplate,
);

const rollbackRevision: Check<string> = when(
  (text) => text !== "",
  firstOf(
    wholeNumber,
    placed(
      (at) => at.called("spec.rollback.version"),
      must((text) => Number(text) >= 0, "must be at least 0"),
    ),
  ),
);

export const deploymentRules: KindRules<Deployment> = {
  setsGeneration: true,
  statusUpdate: workloadStatus,
  stored: ({ spec }, release, gates) => prunePodSpec(spec?.template?.spec, release, gates),
  always: fields({ metadata: numberAnnotation("deprecated.deployment.rollback.to", rollbackRevision), spec }),
  update: changes({ spec: changes({ selector: immutable }) }),
};
