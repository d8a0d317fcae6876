import { fields, ifSet, isGateOn, isGateOnIn, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { driverName } from "@kubewright/resource-v1/shared";
import { resourceClaimRules as shared } from "@kubewright/resource-v1beta1/shared";
import type { ResourceClaim } from "../generated/types.js";

const gate = "DRAControlPlaneController";

export const resourceClaimRules: KindRules<Omit<ResourceClaim, "apiVersion">> = {
  ...shared,
  // A template keeps the same field, whatever the gate.
  prepare({ spec }, release, _previous, gates) {
    if (!isGateOnIn(release, gates, gate)) delete spec?.controller;
  },
  create: when((_, at) => isGateOn(at, gate), fields({ spec: fields({ controller: ifSet(driverName) }) })),
};
