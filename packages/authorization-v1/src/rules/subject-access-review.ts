import { fields } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { SubjectAccessReview } from "../generated/types.js";
import { emptyMetadata, requestOfSubject } from "./access-review.js";

export const subjectAccessReviewRules: KindRules<SubjectAccessReview> = {
  ignoresMetadata: true,
  always: fields({ metadata: emptyMetadata, spec: requestOfSubject }),
};
