import type { Explanations } from "./index.js";

/** What a cluster's own admission policies and webhooks refuse or warn of. */
export const policyCodes: Explanations = {
  "admission/mutating-admission-policy": {
    summary: "A MutatingAdmissionPolicy fails on the object",
    details:
      "One of its expressions ends in an error, what it builds does not fit the object, or its parameters are missing, and its `failurePolicy` is Fail. Give the object the field that the policy reads, or have the policy test for it with `has()`.",
  },
  "admission/validating-admission-policy": {
    summary: "The object breaks a ValidatingAdmissionPolicy",
    details:
      "The message names the policy and its binding, and then gives the policy's own text. It is an error if the binding's action is Deny, and a warning for Warn or Audit. Under `failurePolicy: Fail`, an expression that ends in an error counts as broken, and missing parameters refuse the object.",
  },
  "admission/webhook": {
    summary: "A webhook's match condition fails on the object",
    details:
      "Under `failurePolicy: Fail`, the server refuses a request on which a match condition ends in an error. Have the condition test for the field with `has()`. The webhook itself is never called offline.",
  },
};
