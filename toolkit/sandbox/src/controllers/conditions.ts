import { formatTime } from "@kubewright/core-utils";
import type { Server } from "../server.js";

interface Condition {
  readonly type?: string;
  readonly status?: string;
  readonly reason?: string;
  readonly lastTransitionTime?: string;
}

/** A status with these conditions set. One that holds already is left as it is. */
export function withConditions<T extends { conditions?: readonly Condition[] }>(
  server: Server,
  status: T,
  wanted: readonly (readonly [type: string, holds: boolean, reason: string])[],
): T {
  const conditions: Condition[] = [...(status.conditions ?? [])];
  for (const [type, holds, reason] of wanted) {
    const index = conditions.findIndex((condition) => condition.type === type);
    const old = conditions[index];
    const state = holds ? "True" : "False";
    if (old?.status === state && old.reason === reason) continue;
    const lastTransitionTime = old?.status === state ? old.lastTransitionTime : formatTime(server.now());
    const condition = { type, status: state, lastTransitionTime, reason, message: reason };
    conditions[old ? index : conditions.length] = condition;
  }
  return { ...status, conditions };
}
