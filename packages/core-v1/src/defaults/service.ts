import type { Defaults, Draft } from "@kubewright/core-utils/rules";
import type { Service, ServiceSpec } from "../generated/types.js";
import { familyPolicy, isExposed, isHeadless } from "../rules/service-types.js";

const threeHours = 3 * 60 * 60;

function defaultAffinity(spec: Draft<ServiceSpec>): void {
  spec.sessionAffinity ??= "None";
  if (spec.sessionAffinity === "None") delete spec.sessionAffinityConfig;
  else if (spec.sessionAffinity === "ClientIP") {
    spec.sessionAffinityConfig ??= {};
    spec.sessionAffinityConfig.clientIP ??= {};
    spec.sessionAffinityConfig.clientIP.timeoutSeconds ??= threeHours;
  }
}

export const defaultService: Defaults<Service> = ({ spec, status }) => {
  if (!spec) return;
  spec.type ??= "ClusterIP";
  for (const port of spec.ports ?? []) {
    port.protocol ??= "TCP";
    port.targetPort ||= port.port ?? 0;
  }
  defaultAffinity(spec);
  if (isExposed(spec)) spec.externalTrafficPolicy ??= "Cluster";
  if (spec.type === "LoadBalancer") {
    spec.allocateLoadBalancerNodePorts ??= true;
    for (const ingress of status?.loadBalancer?.ingress ?? []) if (ingress.ip) ingress.ipMode ??= "VIP";
  }
  if (spec.type !== "ExternalName") spec.internalTrafficPolicy ??= "Cluster";
};

/** A headless Service without a selector can have both families, whichever the cluster has. */
export const addOtherFamily: Defaults<Service> = ({ spec }) => {
  if (spec?.ipFamilies?.length !== 1 || !isHeadless(spec) || Object.keys(spec.selector ?? {}).length > 0) return;
  if (familyPolicy(spec) !== "SingleStack") spec.ipFamilies.push(spec.ipFamilies[0] === "IPv4" ? "IPv6" : "IPv4");
};
