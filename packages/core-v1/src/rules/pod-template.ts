import { all, fields, forbidden, oneOf, type Place, type Rule } from "@kubewright/core-utils/rules";
import { annotations, type KindRules, labels } from "@kubewright/meta-v1/shared";
import type { PodTemplate, PodTemplateSpec } from "../generated/types.js";
import { podAnnotations } from "./pod-annotations.js";
import { prunePodSpec } from "./pod-gates.js";
import { podSpec } from "./pod-spec.js";
import { profilesAgree } from "./security-profiles.js";

/** The server leaves `metadata` out of these fields' names. */
export const templateMetadata: Rule<PodTemplateSpec> = all(
  (template, at) => {
    const map = template.metadata?.labels;
    if (map) labels(map, at.inside("metadata").field("labels"));
  },
  (template, at) => {
    const map = template.metadata?.annotations;
    if (!map) return;
    const place = at.inside("metadata").field("annotations");
    annotations(map, place);
    podAnnotations(template, place);
  },
);

/** What a template may not hold, beyond what a pod's spec may not. */
export const templateLimits: Rule<PodTemplateSpec> = all(profilesAgree, (template, at) => {
  if (!template.spec?.ephemeralContainers?.length) return;
  at.field("spec", "ephemeralContainers").forbidden("must be left out of a template: they are added to a running Pod");
});

export const podTemplateSpec: Rule<PodTemplateSpec> = all(templateMetadata, fields({ spec: podSpec }), templateLimits);

/** For a controller that keeps its pods running. */
export const runsForever: Rule<PodTemplateSpec> = fields({
  spec: fields({
    restartPolicy: oneOf("Always"),
    activeDeadlineSeconds: forbidden("must be left out: this kind keeps its pods running"),
  }),
});

/** Reports, at a template, that its labels fail the controller's selector. */
export function reportUnselected(templateAt: Place): void {
  templateAt.field("metadata", "labels").invalid("must match spec.selector, or the pods made from it would not count");
}

export const podTemplateRules: KindRules<PodTemplate> = {
  setsGeneration: true,
  stored: ({ template }, release, gates) => prunePodSpec(template?.spec, release, gates),
  always: fields({ template: podTemplateSpec }),
};
