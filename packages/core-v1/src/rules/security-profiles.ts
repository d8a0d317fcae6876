/** Seccomp and AppArmor profiles, as fields and as the annotations that came before them. */

import { type TextFormat, textFormat } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  fields,
  maxBytes,
  oneOf,
  type Place,
  present,
  type Rule,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type { AppArmorProfile, PodTemplateSpec, SeccompProfile } from "../generated/types.js";
import { relativePath } from "./paths.js";
import { allContainers, checkContainersWith } from "./pod-containers.js";

type Profile = Draft<SeccompProfile>;

const profileType: Check<string> = requiredAnd(oneOf("Localhost", "RuntimeDefault", "Unconfined"));
const noLocalProfile: Check<Profile> = fields({
  localhostProfile: (_, at) => at.invalid("must be left out unless type is Localhost"),
});

export const seccompProfile: Rule<SeccompProfile> = all(
  fields({ type: profileType }),
  when(({ type }) => type === "Localhost", fields({ localhostProfile: all(present, relativePath) }), noLocalProfile),
);

export const unpadded: TextFormat = textFormat((text) =>
  /^\p{White_Space}|\p{White_Space}$/u.test(text) ? "must have no white space at either end" : undefined,
);

export const longestAppArmorName = 4095;

export const appArmorProfile: Rule<AppArmorProfile> = all(
  fields({ type: profileType }),
  when(
    ({ type }) => type === "Localhost",
    fields({ localhostProfile: requiredAnd(unpadded, maxBytes(longestAppArmorName)) }),
  ),
  when(({ type }) => type === "RuntimeDefault" || type === "Unconfined", noLocalProfile),
);

export const appArmorPrefix = "container.apparmor.security.beta.kubernetes.io/";
const seccompPrefix = "container.seccomp.security.alpha.kubernetes.io/";
const podSeccompKey = "seccomp.security.alpha.kubernetes.io/pod";
const local = "localhost/";
const annotationAdvice = "must be runtime/default, unconfined, or localhost/ and a profile's name";

/** The profile that an annotation's value stands for. */
export function annotatedProfile(annotation: string): Profile | undefined {
  if (annotation.startsWith(local)) return { type: "Localhost", localhostProfile: annotation.slice(local.length) };
  if (annotation === "unconfined") return { type: "Unconfined" };
  return annotation === "runtime/default" ? { type: "RuntimeDefault" } : undefined;
}

function annotatedSeccomp(annotation: string): Profile | undefined {
  return annotatedProfile(annotation === "docker/default" ? "runtime/default" : annotation);
}

export const profileAnnotations: Rule<PodTemplateSpec> = (pod, at) => {
  const annotations = pod.metadata?.annotations;
  let names: Set<string | undefined> | undefined;
  for (const key in annotations) {
    if (key === podSeccompKey || key.startsWith(seccompPrefix)) {
      const place = at.field(key);
      const profile = annotatedSeccomp(annotations[key] ?? "");
      if (profile) relativePath(profile.localhostProfile ?? "", place);
      else place.invalid(annotationAdvice);
    } else if (key.startsWith(appArmorPrefix)) {
      const value = annotations[key];
      if (value && !annotatedProfile(value)) at.entry(key).invalid(annotationAdvice);
      if (at.partial) continue;
      names ??= new Set(allContainers(pod.spec ?? {}).map(({ name = "" }) => name));
      if (!names.has(key.slice(appArmorPrefix.length))) at.entry(key).asKey().invalid("must end in a container's name");
    }
  }
};

function checkAgreement(profile: Profile, annotated: Profile | undefined, key: string, at: Place): void {
  const { type } = profile;
  if (type !== "Localhost" && type !== "RuntimeDefault" && type !== "Unconfined") return;
  const message = `must agree with the annotation ${at.show(key)}; the field alone is enough`;
  if (type !== annotated?.type) at.field("type").forbidden(message);
  else if (type === "Localhost" && profile.localhostProfile !== annotated.localhostProfile) {
    at.field("localhostProfile").forbidden(message);
  }
}

const seccompAgrees = (pod: Draft<PodTemplateSpec>, key: string, profile: Profile | undefined, at: Place): void => {
  const annotation = pod.metadata?.annotations?.[key];
  if (!profile || annotation === undefined) return;
  checkAgreement(profile, annotatedSeccomp(annotation), key, at.field("securityContext", "seccompProfile"));
};

/** Where a profile is given both ways, the two agree. */
export const profilesAgree: Rule<PodTemplateSpec> = (pod, podAt) => {
  const { metadata, spec } = pod;
  const annotations = metadata?.annotations;
  if (!annotations || !spec || !Object.keys(annotations).some((key) => key.includes(".security."))) return;
  const specAt = podAt.field("spec");
  specAt.separately(() => seccompAgrees(pod, podSeccompKey, spec.securityContext?.seccompProfile, specAt));
  checkContainersWith(
    "name",
    ({ name, securityContext }, at) => {
      at.separately(() => seccompAgrees(pod, seccompPrefix + name, securityContext?.seccompProfile, at));
      const annotation = annotations[appArmorPrefix + name];
      const profile = securityContext?.appArmorProfile ?? spec.securityContext?.appArmorProfile;
      if (annotation === undefined || !profile || spec.os?.name === "windows") return;
      const place = at.field("securityContext", "appArmorProfile");
      checkAgreement(profile, annotatedProfile(annotation), appArmorPrefix + name, place);
    },
    spec,
    specAt,
    undefined,
  );
};
