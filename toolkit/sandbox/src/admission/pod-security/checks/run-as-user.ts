import { type Check, inPodAndContainers, reportWhere } from "../check.js";

/** Restricted, from 1.23 on. */
export const runAsUser: Check = (review) => {
  if (!review.isRestricted || review.version < 23 || review.isExemptByUserNamespace) return [];
  return reportWhere(inPodAndContainers(review, "runAsUser"), (user) => user === 0, "must be a user other than 0");
};
