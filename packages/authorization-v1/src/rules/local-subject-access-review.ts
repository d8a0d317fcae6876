import { all, fields, type Rule } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { LocalSubjectAccessReview } from "../generated/types.js";
import { emptyMetadata, requestOfSubject } from "./access-review.js";

// Where the object names no namespace the request does, and that one is never empty.
const inOwnNamespace: Rule<LocalSubjectAccessReview> = ({ metadata, spec }, at) => {
  if (!spec?.resourceAttributes) return;
  const { namespace } = spec.resourceAttributes;
  if (namespace === undefined || namespace !== (metadata?.namespace ?? namespace)) {
    at.field("spec", "resourceAttributes", "namespace").invalid("must be the same as metadata.namespace");
  }
};

export const localSubjectAccessReviewRules: KindRules<LocalSubjectAccessReview> = {
  ignoresMetadata: true,
  always: all(
    fields({
      metadata: emptyMetadata,
      spec: all(
        requestOfSubject,
        fields({ nonResourceAttributes: (_, at) => at.invalid("belong to no namespace; use a SubjectAccessReview") }),
      ),
    }),
    inOwnNamespace,
  ),
};
