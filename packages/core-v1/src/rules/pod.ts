import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  changes,
  type Draft,
  each,
  fields,
  forbidden,
  type Rule,
  required,
  when,
} from "@kubewright/core-utils/rules";
import { assumeAllocated, effectiveName, isManifest, type KindRules } from "@kubewright/meta-v1/shared";
import { preparePod } from "../defaults/pod-creation.js";
import type { Pod, PodSpec, Volume } from "../generated/types.js";
import { mirrorKey, podAnnotations, podAnnotationsUpdate } from "./pod-annotations.js";
import { prunePodSpec } from "./pod-gates.js";
import { hostNames, podSpecCore } from "./pod-spec.js";
import { podStatus } from "./pod-status.js";
import { checkStorage } from "./pod-storage.js";
import { podSpecUpdate } from "./pod-update.js";
import { profilesAgree, unpadded } from "./security-profiles.js";

/** An ephemeral volume's claim is named after the Pod and the volume. */
function claimOf(pod: Draft<Pod>, { name }: Draft<Volume>): string | undefined {
  const podName = effectiveName(pod.metadata);
  return podName && name ? `${podName}-${name}` : undefined;
}

const imageIsNamed: Rule<Volume> = fields({ image: fields({ reference: required }) });

const storage: Rule<Pod> = (pod, at) => {
  const volume: Rule<Volume> = all(imageIsNamed, (one, volumeAt) => {
    const claim = one.ephemeral && claimOf(pod, one);
    const problem = claim && dnsSubdomain.problem(claim);
    if (problem) volumeAt.field("name").invalid(`the claim's name, made of the Pod's name, "-" and this, ${problem}`);
  });
  if (pod.spec) checkStorage(pod.spec, at.field("spec"), { volume });
};

const claimsAreNotEphemeral: Rule<Pod> = (pod, at) => {
  const volumes = pod.spec?.volumes ?? [];
  const made = new Set(volumes.flatMap((volume) => (volume.ephemeral && claimOf(pod, volume)) ?? []));
  if (made.size === 0) return;
  volumes.forEach(({ persistentVolumeClaim }, index) => {
    if (!made.has(persistentVolumeClaim?.claimName ?? "")) return;
    const place = at.field("spec", "volumes").index(index).field("persistentVolumeClaim", "claimName");
    place.invalid("must not be the claim that is made for one of the Pod's ephemeral volumes");
  });
};

// A template may hold a blank image, for a controller to fill in.
const images: Check<readonly { image?: string }[]> = each(fields({ image: unpadded }));

const spec: Rule<PodSpec> = all(podSpecCore, hostNames, fields({ containers: images, initContainers: images }));

const mirrorHasNoClaims: Rule<Pod> = ({ metadata, spec }, at) => {
  if (metadata?.annotations?.[mirrorKey] === undefined || !spec?.resourceClaims?.length) return;
  at.field("spec", "resourceClaims").called("[]").forbidden("must be left out of a mirror pod");
};

const newSpec: Rule<PodSpec> = all(
  fields({
    ephemeralContainers: forbidden("must be left out: they are added to a running Pod, through its subresource"),
  }),
  when(
    ({ schedulingGates }) => schedulingGates?.length,
    fields({ nodeName: forbidden("must be left out while the Pod has schedulingGates") }),
  ),
);

/** The scheduler gives a Pod its node, which then cannot change. */
function assumeScheduled({ spec }: Draft<Pod>, manifest: Draft<Pod>): void {
  const old = manifest.spec;
  if (!old || old.nodeName !== undefined || old.schedulingGates?.length || spec?.nodeName === undefined) return;
  old.nodeName = spec.nodeName;
  assumeAllocated(manifest, "spec", "nodeName");
}

export const podRules: KindRules<Pod> = {
  setsGeneration: true,
  statusUpdate: podStatus,
  prepare(pod, release, previous, gates) {
    preparePod(pod, release, previous, gates);
    if (previous && isManifest(previous)) assumeScheduled(pod, previous);
  },
  stored: ({ spec }, release, gates) => prunePodSpec(spec, release, gates),
  always: all(
    when(
      (pod) => pod.metadata?.annotations,
      (pod, at) => podAnnotations(pod, at.field("metadata", "annotations")),
    ),
    fields({ spec }),
    storage,
    claimsAreNotEphemeral,
    mirrorHasNoClaims,
  ),
  create: all(fields({ spec: newSpec }), profilesAgree),
  update: changes({ metadata: changes({ annotations: podAnnotationsUpdate }), spec: podSpecUpdate }),
};
