/** The counts that a workload's controller reports. */
import { type Fields, nonNegative, type Place } from "@kubewright/core-utils/rules";

/** The counts of Pods that are among the `replicas`. */
const PARTS = ["currentReplicas", "updatedReplicas", "fullyLabeledReplicas", "readyReplicas", "availableReplicas"];

export function workloadStatus(after: { status?: object }, before: { status?: object }, top: Place): void {
  const status = (after.status ?? {}) as Fields;
  const at = top.field("status");
  const count = (name: string): number => Number(status[name] ?? 0);
  for (const [name, value] of Object.entries(status)) if (typeof value === "number") nonNegative(value, at.field(name));
  for (const name of PARTS.filter((part) => part in status)) {
    if (count(name) > count("replicas")) at.field(name).invalid("must not exceed status.replicas");
  }
  if (count("availableReplicas") > count("readyReplicas")) {
    at.field("availableReplicas").invalid("must not exceed status.readyReplicas");
  }
  const collisions = (before.status as Fields | undefined)?.collisionCount;
  if (collisions !== undefined && Number(status.collisionCount ?? -1) < Number(collisions)) {
    at.field("collisionCount").invalid("can only rise");
  }
}
