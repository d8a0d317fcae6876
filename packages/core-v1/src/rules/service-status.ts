import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Draft,
  each,
  fields,
  forbidden,
  isGateOn,
  must,
  oneOf,
  type Rule,
  when,
} from "@kubewright/core-utils/rules";
import type { LoadBalancerIngress, Service } from "../generated/types.js";
import { ipAddress, newAddress, readLegacyIP } from "./ip-addresses.js";

const ingress: Rule<LoadBalancerIngress> = all(
  fields({
    ip: newAddress((old: Draft<Service>) => old.status?.loadBalancer?.ingress?.map(({ ip }) => ip), ipAddress),
    hostname: all(
      dnsSubdomain,
      must((name) => !readLegacyIP(name), "must be a DNS name; an address goes in ip"),
    ),
  }),
  when(
    ({ ip }) => ip,
    fields({ ipMode: oneOf("Proxy", "VIP") }),
    fields({ ipMode: forbidden("must be left out unless ip is set") }),
  ),
);

export const serviceStatus: Rule<Service> = when(
  ({ spec }, at) => isGateOn(at, "AllowServiceLBStatusOnNonLB") || spec?.type === "LoadBalancer",
  fields({ status: fields({ loadBalancer: fields({ ingress: each(ingress) }) }) }),
  fields({ status: fields({ loadBalancer: fields({ ingress: forbidden("needs the type LoadBalancer") }) }) }),
);
