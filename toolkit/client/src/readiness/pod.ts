import { condition, failed, type Observed, pending, READY, type Readiness, wordsOf } from "./state.js";

interface ContainerState {
  reason?: string;
  message?: string;
  exitCode?: number;
}

interface ContainerStatus {
  name: string;
  state?: { waiting?: ContainerState; terminated?: ContainerState };
}

interface PodStatus {
  phase: string;
  reason: string;
  message: string;
  initContainerStatuses: ContainerStatus[];
  containerStatuses: ContainerStatus[];
}

/** The kubelet reports these only after it has tried and failed. */
const STUCK = new Set(["CrashLoopBackOff", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull"]);

export function podReadiness(object: Observed<unknown, PodStatus>): Readiness {
  const status = object.status ?? {};
  if (status.phase === "Succeeded") return READY;
  const containers = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
  if (status.phase === "Failed") {
    const crashed = containers.find(({ state }) => state?.terminated?.exitCode);
    const end = crashed?.state?.terminated;
    if (status.message || !end) return failed(wordsOf(status));
    return failed(`the container ${crashed.name} exited with ${end.exitCode} (${wordsOf(end)})`);
  }
  if (condition(object, "Ready", "True")) return READY;

  const waiting = containers.flatMap(({ name, state }) => (state?.waiting ? [{ name, ...state.waiting }] : []));
  const stuck = waiting.find(({ reason = "" }) => STUCK.has(reason));
  if (stuck) return failed(`the container ${stuck.name} is in ${wordsOf(stuck)}`);
  const obstacle = condition(object, "PodScheduled", "False") ?? waiting[0] ?? condition(object, "Ready", "False");
  return pending(obstacle ? wordsOf(obstacle) : `its phase is ${status.phase ?? "Pending"}`);
}
