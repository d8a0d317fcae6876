import { formatTime } from "@kubewright/core-utils";
import type { PersistentVolume } from "@kubewright/core-v1";
import type { Completion } from "./strategy.js";

export function startsPending(object: { status?: { phase?: string } }): void {
  object.status = { phase: "Pending", ...object.status };
}

/** The server dates each change of phase that the writer has not. */
export const completeVolume: Completion<PersistentVolume> = (volume, { old, server }) => {
  const status = volume.status ?? {};
  const earlier = old?.status?.lastPhaseTransitionTime;
  const isDated = status.lastPhaseTransitionTime !== undefined && status.lastPhaseTransitionTime !== earlier;
  if (isDated) return;
  const lastPhaseTransitionTime = old?.status?.phase === status.phase ? earlier : formatTime(server.now());
  volume.status = { ...status, lastPhaseTransitionTime };
};
