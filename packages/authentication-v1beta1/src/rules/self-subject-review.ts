export { selfSubjectReviewRules } from "@kubewright/authentication-v1/shared";
