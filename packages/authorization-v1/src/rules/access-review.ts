import {
  all,
  type Check,
  each,
  fields,
  isEmpty,
  type Rule,
  required,
  setFields,
  when,
} from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "@kubewright/meta-v1";
import { openLabelSelectorRequirement, valuesFitOperator } from "@kubewright/meta-v1/shared/selectors";
import type { ResourceAttributes, SelfSubjectAccessReviewSpec, SubjectAccessReviewSpec } from "../generated/types.js";

function selector<Requirement>(
  requirement: Check<Requirement>,
): Check<{ rawSelector?: string; requirements?: Requirement[] }> {
  return all(
    fields({ requirements: each(requirement) }),
    when(
      ({ rawSelector }) => rawSelector === undefined,
      fields({ requirements: required }),
      ({ requirements }, at) => {
        if (requirements?.length) at.field("rawSelector").invalid("cannot be set together with requirements");
      },
    ),
  );
}

const resourceAttributes: Rule<ResourceAttributes> = fields({
  fieldSelector: selector(all(fields({ key: required }), valuesFitOperator)),
  labelSelector: selector(openLabelSelectorRequirement),
});

/** What is asked about. */
export const request: Rule<SelfSubjectAccessReviewSpec> = all(
  fields({ resourceAttributes }),
  when(
    (spec) => spec.resourceAttributes && spec.nonResourceAttributes,
    (_, at) => at.field("nonResourceAttributes").invalid("cannot be set together with resourceAttributes"),
  ),
  when(
    (spec) => !spec.resourceAttributes && !spec.nonResourceAttributes,
    (_, at) => at.field("resourceAttributes").invalid("is required, unless nonResourceAttributes is set"),
  ),
);

export const requestOfSubject: Rule<SubjectAccessReviewSpec> = all(
  request,
  when(
    ({ user, groups }) => user === undefined && !groups?.length,
    (_, at) => at.field("user").invalid("is required, unless groups has an item"),
  ),
);

// The server clears the other fields before it looks.
const storedOnly = [
  "name",
  "generateName",
  "resourceVersion",
  "generation",
  "labels",
  "annotations",
  "ownerReferences",
  "finalizers",
] as const;

export const emptyMetadata: Rule<ObjectMeta> = (metadata, at) => {
  for (const name of setFields(metadata, storedOnly, at)) {
    if (!isEmpty(metadata[name])) at.inside(name).invalid(`must have no ${name}, as a review is never stored`);
  }
};
