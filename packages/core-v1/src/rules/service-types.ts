/** What each type of Service has. */
import type { Draft } from "@kubewright/core-utils/rules";
import type { ServiceSpec } from "../generated/types.js";

export type Spec = Draft<ServiceSpec>;

export function hasClusterIP(spec: Spec): boolean {
  return spec.type !== "ExternalName";
}

export function isHeadless(spec: Spec): boolean {
  return spec.clusterIP === "None";
}

export function isLoadBalancer(spec: Spec): boolean {
  return spec.type === "LoadBalancer";
}

export function hasNodePorts(spec: Spec): boolean {
  return spec.type === "NodePort" || isLoadBalancer(spec);
}

export function hasHealthCheck(spec: Spec): boolean {
  return isLoadBalancer(spec) && spec.externalTrafficPolicy === "Local";
}

/** Reachable from outside the cluster. */
export function isExposed(spec: Spec): boolean {
  return hasNodePorts(spec) || (spec.type === "ClusterIP" && (spec.externalIPs?.length ?? 0) > 0);
}

/** The policy that the server takes when a new Service names none. */
export function familyPolicy(spec: Spec): string {
  if (spec.ipFamilyPolicy !== undefined) return spec.ipFamilyPolicy;
  return isHeadless(spec) && Object.keys(spec.selector ?? {}).length === 0 ? "RequireDualStack" : "SingleStack";
}
