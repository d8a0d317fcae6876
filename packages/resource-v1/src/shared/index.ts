/** What the group's other versions share with this one. */

export { defaultExactRequest, defaultTolerations } from "../defaults/requests.js";
export { defaultResourceClaim } from "../defaults/resource-claim.js";
export { defaultResourceClaimTemplate } from "../defaults/resource-claim-template.js";
export { deviceClassRules } from "../rules/device-class.js";
export { limited } from "../rules/lists.js";
export { driverName, poolName, shortName } from "../rules/names.js";
export { allocationMode, alternatives, exactRequest, hasAlternatives } from "../rules/requests.js";
export { type AnyClaim, claimRules, resourceClaimRules } from "../rules/resource-claim.js";
export { type AnyTemplate, resourceClaimTemplateRules, templateRules } from "../rules/resource-claim-template.js";
export { type AnySlice, resourceSliceRules, sliceRules } from "../rules/resource-slice.js";
export { selectors } from "../rules/selectors.js";
export { effect, taintLabel } from "../rules/taints.js";
