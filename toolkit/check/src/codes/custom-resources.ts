import type { Explanations } from "./index.js";

/** The warnings about a custom resource. */
export const customResourceCodes: Explanations = {
  "custom-resource/deprecated-version": {
    summary: "The CustomResourceDefinition marks this version as deprecated",
    details:
      "The server still takes the object, with the same warning. A later release of the definition may stop serving the version, so move to the one that its authors recommend.",
  },
  "custom-resource/no-evaluator": {
    summary: "A CEL rule was not checked, because the kind was made without an evaluator",
    details:
      "The server runs the rule, and may refuse the object. Pass `cel` from `@kubewright/crd/cel` to `defineCustomKind`, or make the kind with `customKind` or `kubewright generate`, which do so for you.",
  },
  "custom-resource/number-out-of-range": {
    summary: "A number does not fit the format that its schema declares",
    details:
      "The schema says `int32` or `float`, and the number is larger. Servers up to 1.34 store it, but the controller that reads it is likely to fail, and later servers may refuse it. Use a smaller number.",
  },
  "custom-resource/pattern-not-checked": {
    summary: "A string was not matched against the pattern in its schema",
    details:
      "Kubewright cannot read the pattern as an RE2 regular expression, so the server may still refuse the string. Run `kubewright validate` on the CustomResourceDefinition to see whether a server would take the pattern.",
  },
  "custom-resource/rule-not-checked": {
    summary: "A CEL rule of the CustomResourceDefinition was not checked",
    details:
      "The rule does not compile, or Kubewright could not run it, so the server may still refuse the object. Run `kubewright validate` on the CustomResourceDefinition to see whether a server would take the rule.",
  },
};
