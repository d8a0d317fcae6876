import type { LimitRangeItem } from "@kubewright/core-v1";

/** A stored LimitRange. */
export interface Range {
  readonly name: string;
  readonly limits: readonly LimitRangeItem[];
}
