import type { Corrections } from "../corrections.js";

const selectors = { name: "AuthorizeWithSelectors", onSince: 32 };

export const corrections: Corrections = {
  required: ["SelfSubjectRulesReviewSpec.namespace"],
  gates: { "ResourceAttributes.fieldSelector": selectors, "ResourceAttributes.labelSelector": selectors },
};
