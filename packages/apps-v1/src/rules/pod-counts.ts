/** A number of pods, or a percentage of them. */
import { all, type Check, must } from "@kubewright/core-utils/rules";

type Count = number | string;

const isPercentage = (count: Count): boolean => typeof count === "string" && /^\d+%$/.test(count);

/** The number or percentage. Text that is neither counts as the whole number that it spells, or else as 0. */
export function magnitude(count: Count = 0): number {
  if (typeof count === "number") return count;
  return /^(?:\d+%|[-+]?\d+)$/.test(count) ? Number.parseInt(count, 10) : 0;
}

export const podCount: Check<Count> = must(
  (count) => (typeof count === "number" ? count >= 0 : isPercentage(count)),
  'must be a number of at least 0, or a percentage such as "25%"',
);

export const shareOfPods: Check<Count> = all(
  podCount,
  must((count) => !isPercentage(count) || magnitude(count) <= 100, "must be at most 100%"),
);
