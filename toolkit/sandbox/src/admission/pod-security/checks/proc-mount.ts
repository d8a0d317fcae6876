import { type Check, inContainers, reportWhere } from "../check.js";

/** From 1.35 on, a user namespace excuses it in baseline alone. The feature gate before that did so in both levels. */
export const procMount: Check = (review) => {
  if (review.isExemptByUserNamespace && !(review.isRestricted && review.version >= 35)) return [];
  const settings = inContainers(review, "procMount");
  return reportWhere(settings, (type = "Default") => type !== "Default", "must be Default or left out");
};
