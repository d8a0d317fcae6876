export { defaultValidatingAdmissionPolicyBinding as defaultMutatingAdmissionPolicyBinding } from "./validating-admission-policy-binding.js";
