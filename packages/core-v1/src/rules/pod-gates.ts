/**
 * What the server drops from a pod while a feature gate is off, where it takes more than the gated field or puts another
 * value in its place. The decoder drops the other gated fields.
 */
import { type Check, type Draft, type Place, warn } from "@kubewright/core-utils/rules";
import type { Lifecycle, PodSpec, Volume } from "../generated/types.js";
import { allContainers } from "./pod-containers.js";

export function warnDropped(at: Place, what: string, gate: string, onSince?: number): void {
  const later = onSince === undefined ? "" : `; it is on by default from 1.${onSince}`;
  warn(
    at,
    "feature-gate/dropped-field",
    `Kubernetes 1.${at.release} drops ${what} unless the feature gate ${gate} is on${later}`,
    "FieldValueForbidden",
  );
}

export const imageVolumesSince = 35;
export const procMountSince = 33;
export const restartRulesSince = 35;

/** For one release the server drops a container's restartPolicy, a sidecar's aside. Earlier ones refuse it. */
export const dropsRestartPolicies = (release: number): boolean => release === restartRulesSince - 1;

export const restartPolicyDropped: Check<string> = (_, at) =>
  warnDropped(at, "this field", "ContainerRestartRules", restartRulesSince);

export function isDroppedVolume(volume: Draft<Volume>, release: number): boolean {
  return release < imageVolumesSince && volume.image !== undefined;
}

export function warnDroppedVolume(at: Place): void {
  warnDropped(at.field("image"), "this volume and its mounts", "ImageVolume", imageVolumesSince);
}

export const procMountDropped: Check<string> = (type, at) => {
  if (type !== "Default") warnDropped(at, "this value", "ProcMountType", procMountSince);
};

export const stopSignalDropped: Check<string> = (_, at) => warnDropped(at, "this field", "ContainerStopSignals");

export function isStopSignalAlone({ stopSignal, postStart, preStop }: Draft<Lifecycle>): boolean {
  return stopSignal !== undefined && !postStart && !preStop;
}

/** The rules on a pod's spec see it unpruned, so that their paths fit the caller's lists. */
export function prunePodSpec(spec: Draft<PodSpec> | undefined, release: number): void {
  if (!spec) return;
  const dropped = new Set(spec.volumes?.filter((volume) => isDroppedVolume(volume, release)).map(({ name }) => name));
  if (spec.volumes) spec.volumes = spec.volumes.filter((volume) => !isDroppedVolume(volume, release));
  for (const container of allContainers(spec)) {
    const { volumeMounts, securityContext, lifecycle } = container;
    if (volumeMounts) container.volumeMounts = volumeMounts.filter(({ name }) => !dropped.has(name));
    if (release < procMountSince && securityContext?.procMount !== undefined) securityContext.procMount = "Default";
    if (lifecycle && isStopSignalAlone(lifecycle)) delete container.lifecycle;
    else delete lifecycle?.stopSignal;
  }
  if (!dropsRestartPolicies(release)) return;
  const steps = spec.initContainers?.filter(({ restartPolicy }) => restartPolicy !== "Always") ?? [];
  for (const container of allContainers({ ...spec, initContainers: steps })) delete container.restartPolicy;
}
