import { defaultMatchResources } from "@kubewright/admissionregistration-v1/shared";
import type { Defaults } from "@kubewright/core-utils/rules";
import type { ValidatingAdmissionPolicyBinding } from "../generated/types.js";

export const defaultValidatingAdmissionPolicyBinding: Defaults<ValidatingAdmissionPolicyBinding> = ({ spec }) => {
  defaultMatchResources(spec?.matchResources);
  // Later versions demand this field.
  if (spec?.paramRef) spec.paramRef.parameterNotFoundAction ??= "Deny";
};
