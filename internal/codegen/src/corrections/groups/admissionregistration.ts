import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: {
    "v1/MutatingWebhookConfiguration": { since: 16 },
    "v1/ValidatingWebhookConfiguration": { since: 16 },
    "v1/ValidatingAdmissionPolicy": { since: 30 },
    "v1/ValidatingAdmissionPolicyBinding": { since: 30 },
    "v1beta1/ValidatingAdmissionPolicy": { since: 28, deprecatedSince: 31 },
    "v1beta1/ValidatingAdmissionPolicyBinding": { since: 28, deprecatedSince: 31 },
    "v1alpha1/ValidatingAdmissionPolicy": { since: 26 },
    "v1alpha1/ValidatingAdmissionPolicyBinding": { since: 26 },
  },
};
