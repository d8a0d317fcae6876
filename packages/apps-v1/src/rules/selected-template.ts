/** A controller's selector, and the template whose pods it must select. */

import {
  all,
  type Check,
  type Draft,
  fields,
  firstOf,
  must,
  passes,
  present,
  type Rule,
  when,
} from "@kubewright/core-utils/rules";
import type { PodTemplateSpec } from "@kubewright/core-v1";
import { podSelector, podTemplateSpec, reportUnselected, runsForever } from "@kubewright/core-v1/shared/pods";
import type { LabelSelector } from "@kubewright/meta-v1";
import {
  hasImpossibleValue,
  isEmptySelector,
  labelSelector,
  matchesSelector,
} from "@kubewright/meta-v1/shared/selectors";

interface Selecting {
  selector?: LabelSelector;
  template?: PodTemplateSpec;
}

const notEmpty: Rule<Selecting> = fields({
  selector: must((selector) => !isEmptySelector(selector), "must select by at least one label"),
});

const wellFormed: Rule<Selecting> = fields({ selector: labelSelector });

const selectsTemplate: Rule<Selecting> = ({ selector, template }, at) => {
  if (!matchesSelector(selector, template?.metadata?.labels)) reportUnselected(at.field("template"));
};

/** The server looks at the template only once it can read the selector. */
export function selected<Spec extends Draft<Selecting>>(template: NoInfer<Check<Spec>>): Check<Spec> {
  const withSelector = all<Spec>(selectsTemplate, template);
  return all(fields<Draft<Selecting>>({ selector: present }), notEmpty, (spec, at) => {
    if (passes(at, () => wellFormed(spec, at))) withSelector(spec, at);
    else at.field("selector").invalid("must be put right before the template can be checked against it");
  });
}

const lastingTemplate: Rule<Selecting> = fields({ template: all(podTemplateSpec, runsForever) });

/** For Deployments and ReplicaSets. */
export const replicatedTemplate: Rule<Selecting> = selected(lastingTemplate);

/** For DaemonSets, whose template is checked whatever the selector. */
export const daemonTemplate: Rule<Selecting> = all(
  firstOf(
    fields({ selector: podSelector }),
    when(({ selector }, at) => !at.separately(() => hasImpossibleValue(selector)), selectsTemplate),
  ),
  notEmpty,
  lastingTemplate,
);
