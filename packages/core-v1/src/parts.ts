/** The parts of a pod that people put in their own configuration, each with the rules and defaults of a template's. */
import { type Issue, type Part, partOf, type ValidateOptions } from "@kubewright/core-utils";
import { PodTemplate } from "./generated/kinds/pod-template.js";
import type * as types from "./generated/types.js";

/** A StatefulSet adds a volume for each claim template, so a spec alone cannot tell that one is missing. */
function excuseMissingVolume(issue: Issue): Issue {
  const list = issue.path.at(-3);
  if (issue.reason !== "FieldValueNotFound" || (list !== "volumeMounts" && list !== "volumeDevices")) return issue;
  const message = `${issue.message}; only a StatefulSet can supply it, from a claim template`;
  return { ...issue, severity: "warning", code: "part/missing-volume", message };
}

const anyTemplate = /* @__PURE__ */ (() => ({
  kind: PodTemplate.kind,
  shape: PodTemplate.shape,
  releases: PodTemplate.releases,
  withDefaults: PodTemplate.withDefaults,
  validate: (input: unknown, options?: ValidateOptions) => ({
    issues: PodTemplate.validate(input, options).issues.map(excuseMissingVolume),
  }),
}))();

export type PodSpec = types.PodSpec;

/** A pod's spec, judged as a template's. */
export const PodSpec: Part<PodSpec> = /* @__PURE__ */ partOf<PodSpec>(anyTemplate, ["template", "spec"]);

export type Container = types.Container;

/** A container, which is valid if it can be a main or an init container of some pod. */
export const Container: Part<Container> = /* @__PURE__ */ partOf<Container>(
  PodTemplate,
  ["template", "spec", "containers", 0],
  ["template", "spec", "initContainers", 0],
);

export type ResourceRequirements = types.ResourceRequirements;

/** A container's `resources`. */
export const ResourceRequirements: Part<ResourceRequirements> = /* @__PURE__ */ partOf<ResourceRequirements>(
  PodTemplate,
  ["template", "spec", "containers", 0, "resources"],
);

export type Probe = types.Probe;

/** A probe, which is valid if it can be a liveness or a readiness probe. A startup probe has the former's rules. */
export const Probe: Part<Probe> = /* @__PURE__ */ partOf<Probe>(
  PodTemplate,
  ["template", "spec", "containers", 0, "livenessProbe"],
  ["template", "spec", "containers", 0, "readinessProbe"],
);
