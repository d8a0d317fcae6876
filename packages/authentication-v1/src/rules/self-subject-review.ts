import type { KindRules } from "@kubewright/meta-v1/shared";
import type { SelfSubjectReview } from "../generated/types.js";

export const selfSubjectReviewRules: KindRules<SelfSubjectReview> = {
  ignoresMetadata: true,
  // The answer is a new object.
  stored(review) {
    review.metadata = {};
  },
};
