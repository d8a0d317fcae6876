import { labelValue, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  must,
  orEmpty,
  type Rule,
  ratcheting,
  violates,
} from "@kubewright/core-utils/rules";
import type { LabelSelector, LabelSelectorRequirement } from "../generated/types.js";
import { labels } from "./labels.js";

const operators = ["In", "NotIn", "Exists", "DoesNotExist"];

export const valuesFitOperator: Rule<LabelSelectorRequirement> = ({ operator, values = [] }, at) => {
  if ((operator === "In" || operator === "NotIn") && values.length === 0) {
    at.field("values").required(`needs at least one value when the operator is ${operator}`);
  } else if ((operator === "Exists" || operator === "DoesNotExist") && values.length > 0) {
    at.field("values").forbidden(`must be empty when the operator is ${operator}`);
  }
};

function requirement(value: Check<string> | undefined): Rule<LabelSelectorRequirement> {
  return all(
    fields({
      key: orEmpty(qualifiedName),
      operator: orEmpty(must((operator) => operators.includes(operator), `must be one of ${operators.join(", ")}`)),
      ...(value && { values: each(value) }),
    }),
    valuesFitOperator,
  );
}

export const labelSelectorRequirement: Rule<LabelSelectorRequirement> = requirement(labelValue);

/** For access reviews, in which the server takes operators that it does not know. */
export const openLabelSelectorRequirement: Rule<LabelSelectorRequirement> = all(
  fields({ key: orEmpty(qualifiedName), values: each(labelValue) }),
  valuesFitOperator,
);

export const labelSelector: Rule<LabelSelector> = fields({
  matchLabels: labels,
  matchExpressions: each(labelSelectorRequirement),
});

/** For the fields in which the server lets an expression hold values that no label can have. */
export const lenientLabelSelector: Rule<LabelSelector> = fields({
  matchLabels: labels,
  matchExpressions: each(requirement(undefined)),
});

export function isEmptySelector({ matchLabels = {}, matchExpressions = [] }: Draft<LabelSelector>): boolean {
  return matchExpressions.length === 0 && Object.keys(matchLabels).length === 0;
}

/** A selector that may hold values which no label can have, if one of the old object's is invalid. */
export function ratchetedSelector<Old>(
  oldSelectors: (old: Old) => readonly (Draft<LabelSelector> | undefined)[],
): Rule<LabelSelector> {
  return ratcheting(
    (old: Old, at) => oldSelectors(old).some((selector) => violates(labelSelector, selector, at)),
    labelSelector,
    lenientLabelSelector,
  );
}

/** Whether only `lenientLabelSelector` takes it. */
export function hasImpossibleValue(selector: Draft<LabelSelector> | undefined): boolean {
  return selector?.matchExpressions?.some(({ values = [] }) => !values.every(labelValue.test)) ?? false;
}
