import { fields, required } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { TokenReview } from "../generated/types.js";

export const tokenReviewRules: KindRules<TokenReview> = {
  ignoresMetadata: true,
  secretFields: ["spec"],
  always: fields({ spec: fields({ token: required }) }),
};
