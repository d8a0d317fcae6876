/** What the group's other versions share with this one. */

export { defaultResourceClaim } from "../defaults/resource-claim.js";
export { defaultResourceClaimTemplate } from "../defaults/resource-claim-template.js";
export { defaultResourceSlice } from "../defaults/resource-slice.js";
export { resourceClaimRules } from "../rules/resource-claim.js";
export { resourceClaimTemplateRules } from "../rules/resource-claim-template.js";
export { resourceSliceRules } from "../rules/resource-slice.js";
