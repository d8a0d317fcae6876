export { selfSubjectReviewRules } from "@kubewright/authentication-v1/internal/rules/self-subject-review";
