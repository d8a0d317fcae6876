import { fields, required } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { SelfSubjectRulesReview } from "../generated/types.js";

export const selfSubjectRulesReviewRules: KindRules<SelfSubjectRulesReview> = {
  ignoresMetadata: true,
  always: fields({ spec: fields({ namespace: required }) }),
  // The answer is a new object.
  stored(review) {
    review.metadata = {};
    review.spec = {};
  },
};
