import type { Defaults, Draft } from "@kubewright/core-utils/rules";
import type { PodSpec, PodTemplate, PodTemplateSpec } from "../generated/types.js";
import { defaultContainer } from "./container.js";
import { defaultResourceList } from "./resource-list.js";
import { defaultVolume } from "./volume.js";

function defaultPodSpec(spec: Draft<PodSpec>): void {
  spec.dnsPolicy ??= "ClusterFirst";
  spec.restartPolicy ??= "Always";
  spec.schedulerName ??= "default-scheduler";
  spec.securityContext ??= {};
  spec.terminationGracePeriodSeconds ??= 30;
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  if (account !== undefined) {
    spec.serviceAccountName = account;
    spec.serviceAccount = account;
  }
  defaultResourceList(spec.overhead);
  defaultResourceList(spec.resources?.limits);
  defaultResourceList(spec.resources?.requests);
  spec.volumes?.forEach(defaultVolume);
  spec.containers?.forEach(defaultContainer);
  spec.initContainers?.forEach(defaultContainer);
  spec.ephemeralContainers?.forEach(defaultContainer);
}

// Init containers were annotations once, and the server still discards those.
const discardedAnnotations = ["alpha", "beta"].flatMap((stage) => [
  `pod.${stage}.kubernetes.io/init-containers`,
  `pod.${stage}.kubernetes.io/init-container-statuses`,
]);

export function defaultPodTemplateSpec(template: Draft<PodTemplateSpec> | undefined): void {
  const annotations = template?.metadata?.annotations;
  for (const key in annotations)
    if (key.startsWith("pod.") && discardedAnnotations.includes(key)) delete annotations[key];
  if (template?.spec) defaultPodSpec(template.spec);
}

export const defaultPodTemplate: Defaults<PodTemplate> = ({ template }) => defaultPodTemplateSpec(template);
