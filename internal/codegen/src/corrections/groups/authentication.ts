import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  defaulted: { TokenRequestSpec: ["expirationSeconds"] },
  kinds: {
    "v1/SelfSubjectReview": { since: 28 },
    "v1beta1/SelfSubjectReview": { since: 27, deprecatedSince: 30 },
    "v1alpha1/SelfSubjectReview": { since: 26, deprecatedSince: 29 },
  },
};
