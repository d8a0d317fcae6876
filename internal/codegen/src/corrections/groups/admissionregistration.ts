import type { Corrections } from "../corrections.js";

const failurePolicies = ["Fail", "Ignore"];
const scopes = ["*", "Cluster", "Namespaced"];
const matching = ["matchPolicy", "namespaceSelector", "objectSelector"];

export const corrections: Corrections = {
  required: [
    "ApplyConfiguration.expression",
    "JSONPatch.expression",
    "MutatingAdmissionPolicy.spec",
    "MutatingAdmissionPolicyBinding.spec",
    "MutatingAdmissionPolicyBindingSpec.policyName",
    "MutatingAdmissionPolicySpec.matchConstraints",
    "MutatingAdmissionPolicySpec.mutations",
    "MutatingAdmissionPolicySpec.reinvocationPolicy",
    ...["NamedRuleWithOperations", "RuleWithOperations"].flatMap((type) =>
      ["apiGroups", "apiVersions", "operations", "resources"].map((field) => `${type}.${field}`),
    ),
    "ParamKind.apiVersion",
    "ParamKind.kind",
    "v1/ParamRef.parameterNotFoundAction",
    "v1beta1/ParamRef.parameterNotFoundAction",
    "ValidatingAdmissionPolicy.spec",
    "ValidatingAdmissionPolicyBinding.spec",
    "ValidatingAdmissionPolicyBindingSpec.policyName",
    "ValidatingAdmissionPolicyBindingSpec.validationActions",
    "ValidatingAdmissionPolicySpec.matchConstraints",
  ],
  enums: {
    "MatchResources.matchPolicy": ["Equivalent", "Exact"],
    "MutatingAdmissionPolicySpec.failurePolicy": failurePolicies,
    "MutatingAdmissionPolicySpec.reinvocationPolicy": ["IfNeeded", "Never"],
    "Mutation.patchType": ["ApplyConfiguration", "JSONPatch"],
    "NamedRuleWithOperations.scope": scopes,
    "ParamRef.parameterNotFoundAction": ["Allow", "Deny"],
    "RuleWithOperations.scope": scopes,
    "ValidatingAdmissionPolicySpec.failurePolicy": failurePolicies,
    "Validation.reason": ["Forbidden", "Invalid", "RequestEntityTooLarge"],
  },
  defaulted: {
    MatchResources: matching,
    MutatingAdmissionPolicySpec: ["failurePolicy"],
    MutatingWebhook: [...matching, "failurePolicy", "reinvocationPolicy", "timeoutSeconds"],
    NamedRuleWithOperations: ["scope"],
    "v1alpha1/ParamRef": ["parameterNotFoundAction"],
    RuleWithOperations: ["scope"],
    ServiceReference: ["port"],
    ValidatingAdmissionPolicySpec: ["failurePolicy"],
    ValidatingWebhook: [...matching, "failurePolicy", "timeoutSeconds"],
  },
  // As in v1beta1.
  zero: {
    "v1/ApplyConfiguration.expression": "omitted",
    "v1/JSONPatch.expression": "omitted",
    "v1/MutatingAdmissionPolicy.spec": "written",
    "v1/MutatingAdmissionPolicyBinding.spec": "written",
    "v1/MutatingAdmissionPolicyBindingSpec.policyName": "omitted",
    "v1/MutatingAdmissionPolicySpec.reinvocationPolicy": "omitted",
  },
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
