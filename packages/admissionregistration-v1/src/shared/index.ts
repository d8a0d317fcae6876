/** What the group's other versions share with this one. */

export { defaultMatchResources } from "../defaults/matching.js";
export { defaultMutatingAdmissionPolicy } from "../defaults/mutating-admission-policy.js";
export { defaultMutatingAdmissionPolicyBinding } from "../defaults/mutating-admission-policy-binding.js";
export { defaultValidatingAdmissionPolicy } from "../defaults/validating-admission-policy.js";
export { defaultValidatingAdmissionPolicyBinding } from "../defaults/validating-admission-policy-binding.js";
export { mutatingAdmissionPolicyRules } from "../rules/mutating-admission-policy.js";
export { mutatingAdmissionPolicyBindingRules } from "../rules/mutating-admission-policy-binding.js";
export { validatingAdmissionPolicyRules } from "../rules/validating-admission-policy.js";
export { validatingAdmissionPolicyBindingRules } from "../rules/validating-admission-policy-binding.js";
