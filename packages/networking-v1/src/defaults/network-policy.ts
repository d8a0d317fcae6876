import type { Defaults } from "@kubewright/core-utils/rules";
import type { NetworkPolicy } from "../generated/types.js";

export const defaultNetworkPolicy: Defaults<NetworkPolicy> = ({ spec }) => {
  if (!spec) return;
  for (const { ports = [] } of [...(spec.ingress ?? []), ...(spec.egress ?? [])]) {
    for (const port of ports) port.protocol ??= "TCP";
  }
  if (!spec.policyTypes?.length) spec.policyTypes = spec.egress?.length ? ["Ingress", "Egress"] : ["Ingress"];
};
