import { type Check, inContainers, reportWhere } from "../check.js";

/** Restricted, from 1.8 on. */
export const privilegeEscalation: Check = (review) => {
  if (!review.isRestricted || review.version < 8 || review.isExemptAsWindows) return [];
  const settings = inContainers(review, "allowPrivilegeEscalation");
  return reportWhere(settings, (isAllowed) => isAllowed !== false, "must be set to false");
};
