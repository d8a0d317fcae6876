import type { KindRules } from "@kubewright/meta-v1/shared";
import { resourceClaimRules as shared } from "@kubewright/resource-v1beta1/shared";
import type { ResourceClaim } from "../generated/types.js";

export const resourceClaimRules: KindRules<Omit<ResourceClaim, "apiVersion">> = {
  ...shared,
  // It needs the feature gate DRAControlPlaneController. A template keeps the same field.
  prepare({ spec }) {
    delete spec?.controller;
  },
};
