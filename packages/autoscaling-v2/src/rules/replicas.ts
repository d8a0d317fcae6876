import {
  all,
  type ChangeCheck,
  type Check,
  type Draft,
  fields,
  nonNegative,
  orZero,
  positive,
  ratcheting,
  relaxedBy,
} from "@kubewright/core-utils/rules";
import type { MetricSpec } from "../generated/types.js";

interface Bounds {
  minReplicas?: number;
  maxReplicas?: number;
}

const minReplicas: Check<number> = relaxedBy(
  "HPAScaleToZero",
  ratcheting((old: { spec?: Bounds }) => old.spec?.minReplicas === 0, positive, nonNegative),
  nonNegative,
);

export const replicaBounds: Check<Bounds> = all(
  fields({ minReplicas, maxReplicas: orZero(positive) }),
  ({ minReplicas: least = 1, maxReplicas: most = 0 }, at) => {
    if (most < least && least > 1) at.field("maxReplicas").invalid(`must be at least minReplicas, ${at.show(least)}`);
  },
);

/** For `spec.metrics` when `minReplicas` is 0: with no Pod left, only a metric from elsewhere can scale up again. */
export const wakesFromZero: Check<readonly Draft<MetricSpec>[]> = (metrics, at) => {
  if (!metrics.some(({ type }) => type === "Object" || type === "External")) {
    at.forbidden("needs an Object or External metric when minReplicas is 0");
  }
};

interface Counts {
  currentReplicas?: number;
  desiredReplicas?: number;
}

const counts: Check<Counts> = fields({ currentReplicas: nonNegative, desiredReplicas: nonNegative });

export const replicaStatusUpdate: ChangeCheck<{ status?: Counts }> = ({ status = {} }, _, at) =>
  counts(status, at.field("status"));
