import { formatTime } from "@kubewright/core-utils";
import type { Condition } from "../generated/types.js";

/** `Condition`, and the older conditions of Pods, Deployments and others. */
export interface ConditionLike {
  type?: string;
  status?: string;
}

interface TimedCondition extends ConditionLike {
  lastTransitionTime?: string;
}

export type ConditionInput = Omit<Condition, "lastTransitionTime"> & Partial<Pick<Condition, "lastTransitionTime">>;

/** The condition of that type, such as `"Ready"`. */
export function findCondition<C extends ConditionLike>(
  conditions: readonly C[] | null | undefined,
  type: string,
): C | undefined {
  return conditions?.find((condition) => condition.type === type);
}

/** Whether the condition of that type is there with the status `"True"`. */
export function isConditionTrue(conditions: readonly ConditionLike[] | null | undefined, type: string): boolean {
  return findCondition(conditions, type)?.status === "True";
}

/**
 * A new list with `condition` in place of the one of its type, or at the end. The transition time moves only when the
 * status does: to the condition's own, or else to `now`.
 */
export function setCondition(
  conditions: readonly Condition[] | null | undefined,
  condition: ConditionInput,
  now?: Date,
): Condition[];
/** The same for the older conditions of Pods, Deployments and others, and for those of a custom resource. */
export function setCondition<C extends TimedCondition>(
  conditions: readonly C[] | null | undefined,
  condition: NoInfer<Omit<C, "lastTransitionTime"> & { type: string; status: string; lastTransitionTime?: string }>,
  now?: Date,
): C[];
export function setCondition(
  conditions: readonly TimedCondition[] | null | undefined,
  condition: TimedCondition & { type: string; status: string },
  now: Date = new Date(),
): TimedCondition[] {
  const list = conditions ?? [];
  const old = findCondition(list, condition.type);
  const kept = old?.status === condition.status ? old.lastTransitionTime : undefined;
  const next = { ...condition, lastTransitionTime: kept ?? condition.lastTransitionTime ?? formatTime(now) };
  return old ? list.map((item) => (item === old ? next : item)) : [...list, next];
}
