export { defaultValidatingAdmissionPolicy as defaultMutatingAdmissionPolicy } from "./validating-admission-policy.js";
