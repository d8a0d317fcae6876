import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import { resourceClaimRules as shared } from "@kubewright/resource-v1beta1/internal/rules/resource-claim";
import type { ResourceClaim } from "../generated/types.js";

export const resourceClaimRules: KindRules<Omit<ResourceClaim, "apiVersion">> = {
  ...shared,
  // It needs the feature gate DRAControlPlaneController. A template keeps the same field.
  prepare({ spec }) {
    delete spec?.controller;
  },
};
