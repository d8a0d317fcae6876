import type { Defaults } from "@kubewright/core-utils/rules";
import type { PersistentVolumeClaim } from "../generated/types.js";
import { defaultClaimSpec } from "./claim-spec.js";

export const defaultPersistentVolumeClaim: Defaults<PersistentVolumeClaim> = ({ spec }) => {
  if (spec) defaultClaimSpec(spec);
};
