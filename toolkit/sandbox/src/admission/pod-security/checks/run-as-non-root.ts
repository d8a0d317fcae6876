import { type Check, inPodAndContainers, isLeftOut, reportWhere } from "../check.js";

/** Restricted. */
export const runAsNonRoot: Check = (review) => {
  if (!review.isRestricted || review.isExemptByUserNamespace) return [];
  const wrong = reportWhere(inPodAndContainers(review, "runAsNonRoot"), (value) => value === false, "must be true");
  if (!isLeftOut(review, "runAsNonRoot")) return wrong;
  const message = "must be set to true, here or in every container";
  return [{ path: ["spec", "securityContext", "runAsNonRoot"], message }, ...wrong];
};
