import type { Defaults } from "@kubewright/core-utils/rules";
import type { ValidatingAdmissionPolicyBinding } from "../generated/types.js";
import { defaultMatchResources } from "./matching.js";

export const defaultValidatingAdmissionPolicyBinding: Defaults<ValidatingAdmissionPolicyBinding> = ({ spec }) =>
  defaultMatchResources(spec?.matchResources);
