import { fields } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { SelfSubjectAccessReview } from "../generated/types.js";
import { emptyMetadata, request } from "./access-review.js";

export const selfSubjectAccessReviewRules: KindRules<SelfSubjectAccessReview> = {
  ignoresMetadata: true,
  always: fields({ metadata: emptyMetadata, spec: request }),
};
