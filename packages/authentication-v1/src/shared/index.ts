/** What the group's other versions share with this one. */

export { selfSubjectReviewRules } from "../rules/self-subject-review.js";
