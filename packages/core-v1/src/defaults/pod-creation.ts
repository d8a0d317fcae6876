/** What the server works out once, when a Pod is created. */
import { byteLength } from "@kubewright/core-utils";
import { type Draft, type FeatureGates, isGateOnIn, sameValue } from "@kubewright/core-utils/rules";
import type { AppArmorProfile, Pod, PodAffinityTerm, PodSpec } from "../generated/types.js";
import { spreadKeysMerge } from "../rules/pod-affinity.js";
import { allContainers } from "../rules/pod-containers.js";
import { annotatedProfile, appArmorPrefix, longestAppArmorName, unpadded } from "../rules/security-profiles.js";

type Term = Pick<Draft<PodAffinityTerm>, "labelSelector" | "matchLabelKeys" | "mismatchLabelKeys">;

function selectingTerms({ affinity, topologySpreadConstraints = [] }: Draft<PodSpec>, withSpread: boolean): Term[] {
  const terms = [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap((side): Term[] => [
    ...(side?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...(side?.preferredDuringSchedulingIgnoredDuringExecution ?? []).flatMap((one) => one.podAffinityTerm ?? []),
  ]);
  return withSpread ? [...terms, ...topologySpreadConstraints] : terms;
}

/** Each listed key that the Pod has as a label becomes an expression of the selector. */
function mergeLabelKeys({ labelSelector, matchLabelKeys, mismatchLabelKeys }: Term, pod: Draft<Pod>): void {
  if (!labelSelector) return;
  const expressions = (operator: string, keys: readonly string[] = []) =>
    keys.flatMap((key) => {
      const value = pod.metadata?.labels?.[key];
      return value === undefined ? [] : { key, operator, values: [value] };
    });
  const added = [...expressions("In", matchLabelKeys), ...expressions("NotIn", mismatchLabelKeys)];
  if (added.length > 0) labelSelector.matchExpressions = [...(labelSelector.matchExpressions ?? []), ...added];
}

function annotationFor({ type, localhostProfile }: Draft<AppArmorProfile>): string | undefined {
  if (type === "Localhost") return localhostProfile === undefined ? undefined : `localhost/${localhostProfile}`;
  return type === "Unconfined" ? "unconfined" : type === "RuntimeDefault" ? "runtime/default" : undefined;
}

function isUsable({ localhostProfile: name }: Draft<AppArmorProfile>): boolean {
  return name === undefined || (name !== "" && unpadded.test(name) && byteLength(name) <= longestAppArmorName);
}

/** An AppArmor annotation fills in the container's field, and up to 1.33 the other way round too. */
function syncAppArmor({ metadata = {}, spec = {} }: Draft<Pod>, release: number): void {
  if (spec.os?.name === "windows") return;
  const podProfile = spec.securityContext?.appArmorProfile;
  for (const container of allContainers(spec)) {
    const key = appArmorPrefix + (container.name ?? "");
    const annotation = metadata.annotations?.[key];
    const own = container.securityContext?.appArmorProfile;
    if (annotation === undefined) {
      const value = release <= 33 ? annotationFor(own ?? podProfile ?? {}) : undefined;
      if (value === undefined) continue;
      metadata.annotations ??= {};
      metadata.annotations[key] = value;
    } else if (!own) {
      const profile = annotatedProfile(annotation);
      if (!profile || !isUsable(profile) || sameValue(profile, podProfile)) continue;
      container.securityContext ??= {};
      container.securityContext.appArmorProfile = profile;
    }
  }
}

/** An update from one manifest to another is prepared on both sides, so that only what the author changed differs. */
export function preparePod(
  pod: Draft<Pod>,
  release: number,
  previous: Draft<Pod> | undefined,
  gates?: FeatureGates,
): void {
  if (previous?.metadata?.uid !== undefined || !pod.spec) return;
  const withSpread = isGateOnIn(release, gates, spreadKeysMerge);
  for (const term of selectingTerms(pod.spec, withSpread)) mergeLabelKeys(term, pod);
  syncAppArmor(pod, release);
}
