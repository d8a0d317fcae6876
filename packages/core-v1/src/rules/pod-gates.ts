/**
 * What the server drops from a pod while a feature gate is off, where it takes more than the gated field or puts another
 * value in its place. The decoder drops the other gated fields.
 */
import {
  type Check,
  type Draft,
  type FeatureGates,
  gatesOf,
  isGateOn,
  isGateOnIn,
  type Place,
  warnDroppedBy,
} from "@kubewright/core-utils/rules";
import type { Lifecycle, LifecycleHandler, PodSpec, Volume } from "../generated/types.js";
import { allContainers } from "./pod-containers.js";

/** @deprecated Use `warnDroppedBy`. Version 1.0.0 of batch-v1 imports this. */
export function warnDropped(at: Place, what: string, gate: string, _onSince?: number): void {
  warnDroppedBy(at, gate, what);
}

/** `check` while the gate is on, and a warning while it is off. */
export function droppedWithout<Value>(gate: string, check?: NoInfer<Check<Value>>): Check<Value> {
  return (value, at) => (isGateOn(at, gate) ? check?.(value, at) : warnDroppedBy(at, gate));
}

/** From this release on the server drops a container's restartPolicy, a sidecar's aside. Earlier ones refuse it. */
export const restartRulesSince = 34;

export function isDroppedVolume(volume: Draft<Volume>, at: Place): boolean {
  return !isGateOn(at, "ImageVolume") && volume.image !== undefined;
}

export const isSleepAlone = ({ sleep, exec, httpGet, tcpSocket }: Draft<LifecycleHandler>): boolean =>
  !!sleep && !exec && !httpGet && !tcpSocket;

/** The server also drops a lifecycle of which the gates leave nothing. */
function losesAll(
  { stopSignal, postStart, preStop }: Draft<Lifecycle>,
  release: number,
  gates?: FeatureGates,
): boolean {
  if (stopSignal !== undefined && isGateOnIn(release, gates, "ContainerStopSignals")) return false;
  if (isGateOnIn(release, gates, "PodLifecycleSleepAction")) return stopSignal !== undefined && !postStart && !preStop;
  return [postStart, preStop].every((hook) => !hook || isSleepAlone(hook));
}

export const isDroppedLifecycle = (lifecycle: Draft<Lifecycle>, at: Place): boolean =>
  losesAll(lifecycle, at.release, gatesOf(at));

function dropSleeps(lifecycle: Draft<Lifecycle>): void {
  for (const name of ["postStart", "preStop"] as const) {
    const hook = lifecycle[name];
    if (hook && isSleepAlone(hook)) delete lifecycle[name];
    else delete hook?.sleep;
  }
}

/** The rules on a pod's spec see it unpruned, so that their paths fit the caller's lists. */
export function prunePodSpec(spec: Draft<PodSpec> | undefined, release: number, gates?: FeatureGates): void {
  if (!spec) return;
  const isOff = (gate: string): boolean => !isGateOnIn(release, gates, gate);
  const dropped = isOff("ImageVolume") ? (spec.volumes?.filter(({ image }) => image !== undefined) ?? []) : [];
  if (spec.volumes) spec.volumes = spec.volumes.filter((volume) => !dropped.includes(volume));
  const droppedNames = new Set(dropped.map(({ name }) => name));
  const dropsRestarts = release >= restartRulesSince && isOff("ContainerRestartRules");
  for (const container of allContainers(spec)) {
    const { volumeMounts, securityContext, lifecycle, restartPolicy } = container;
    if (volumeMounts) container.volumeMounts = volumeMounts.filter(({ name }) => !droppedNames.has(name));
    if (securityContext?.procMount !== undefined && isOff("ProcMountType")) securityContext.procMount = "Default";
    if (lifecycle && losesAll(lifecycle, release, gates)) delete container.lifecycle;
    if (lifecycle && isOff("ContainerStopSignals")) delete lifecycle.stopSignal;
    if (lifecycle && isOff("PodLifecycleSleepAction")) dropSleeps(lifecycle);
    if (restartPolicy === undefined) continue;
    const isInit = spec.initContainers?.includes(container);
    if (isInit && isOff("SidecarContainers")) delete container.restartPolicy;
    if (dropsRestarts && !(isInit && restartPolicy === "Always")) delete container.restartPolicy;
  }
}
