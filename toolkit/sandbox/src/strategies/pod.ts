import { formatTime, parseQuantity } from "@kubewright/core-utils";
import type { Pod, PodSpec, PodStatus } from "@kubewright/core-v1";
import type { Completion } from "./strategy.js";

const COUNTED = ["cpu", "memory"] as const;

/** The class of service that a Pod's cpu and memory give it. */
export function qosClassOf({ resources, containers, initContainers = [] }: PodSpec): PodStatus["qosClass"] {
  const parts = resources ? [resources] : [...(containers ?? []), ...initContainers].map((one) => one.resources);
  const amounts = (side: "requests" | "limits", name: string) =>
    parts.map((part) => parseQuantity(part?.[side]?.[name] ?? 0).nanos).filter((amount) => amount > 0n);
  const sum = (values: bigint[]) => values.reduce((total, value) => total + value, 0n);
  const both = COUNTED.map((name) => [amounts("requests", name), amounts("limits", name)] as const);
  if (both.flat(2).length === 0) return "BestEffort";
  const isGuaranteed = both.every(([asked, limits]) => limits.length === parts.length && sum(asked) === sum(limits));
  return isGuaranteed ? "Guaranteed" : "Burstable";
}

/** `podIP` is the first of `podIPs`, and wins where the two disagree. */
export function listsAddresses({ status }: Pod): void {
  const ip = status?.podIP ?? status?.podIPs?.[0]?.ip;
  if (!status || !ip) return;
  status.podIP = ip;
  if (status.podIPs?.[0]?.ip !== ip) status.podIPs = [{ ip }];
}

export const completePod: Completion<Pod> = (pod, { old, server, errors }) => {
  if (errors.length > 0 || !pod.spec) return;
  if (old) {
    pod.status = { ...pod.status, qosClass: pod.status?.qosClass ?? old.status?.qosClass };
    return;
  }
  pod.status = { phase: "Pending", qosClass: qosClassOf(pod.spec) };
  if (!pod.spec.schedulingGates?.length) return;
  const waiting = { type: "PodScheduled", status: "False", reason: "SchedulingGated", lastProbeTime: null as never };
  const message = "its scheduling gates hold it back";
  pod.status.conditions = [{ ...waiting, message, lastTransitionTime: formatTime(server.now()) }];
};

/** A Pod that no node runs has nothing to stop, and goes at once. */
export function gracePeriodOf({ spec, status }: Partial<Pod>, asked: number | undefined): number {
  if (!spec?.nodeName || status?.phase === "Succeeded" || status?.phase === "Failed") return 0;
  const seconds = asked ?? Number(spec.terminationGracePeriodSeconds ?? 0);
  return seconds < 0 ? 1 : seconds;
}
