import type { Defaults } from "@kubewright/core-utils/rules";
import type { ValidatingAdmissionPolicy } from "../generated/types.js";
import { defaultMatchResources } from "./matching.js";

export const defaultValidatingAdmissionPolicy: Defaults<ValidatingAdmissionPolicy> = ({ spec }) => {
  if (!spec) return;
  spec.failurePolicy ??= "Fail";
  defaultMatchResources(spec.matchConstraints);
};
