import { copyOf, type Defaults, type Draft, isGateOnIn } from "@kubewright/core-utils/rules";
import type { Container, Pod } from "../generated/types.js";
import { defaultPodResources } from "./pod-resources.js";
import { defaultPodTemplateSpec } from "./pod-template.js";

function requestLimits({ resources }: Draft<Container>): void {
  if (resources?.limits) resources.requests = Object.assign(copyOf(resources.limits), resources.requests);
}

function resizeInPlace(container: Draft<Container>): void {
  for (const resourceName of ["cpu", "memory"]) {
    if (container.resources?.requests?.[resourceName] === undefined) continue;
    if (container.resizePolicy?.some((policy) => policy.resourceName === resourceName)) continue;
    container.resizePolicy = [...(container.resizePolicy ?? []), { resourceName, restartPolicy: "NotRequired" }];
  }
}

function exposePorts({ ports = [] }: Draft<Container>): void {
  for (const port of ports) if (port.containerPort !== undefined) port.hostPort ??= port.containerPort;
}

/** A Pod gets a template's defaults, and some that the server keeps out of templates. */
export const defaultPod: Defaults<Pod> = (pod, release, gates) => {
  defaultPodTemplateSpec(pod);
  const { spec } = pod;
  if (!spec) return;
  spec.enableServiceLinks ??= true;
  if ((spec.terminationGracePeriodSeconds ?? 0) < 0) spec.terminationGracePeriodSeconds = 1;
  const containers = [...(spec.containers ?? []), ...(spec.initContainers ?? [])];
  containers.forEach(requestLimits);
  if (spec.hostNetwork) containers.forEach(exposePorts);
  if (release <= 32 && isGateOnIn(release, gates, "InPlacePodVerticalScaling")) spec.containers?.forEach(resizeInPlace);
  defaultPodResources(spec, release);
};
