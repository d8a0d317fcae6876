/** Updates of a Service: what the server carries over or lets go, and what cannot change. */

import { allChanges, type Draft, sameValue, type UpdateRule } from "@kubewright/core-utils/rules";
import { isManifest } from "@kubewright/meta-v1/shared";
import type { Service, ServiceSpec } from "../generated/types.js";
import { readLegacyIP } from "./ip-addresses.js";
import { clusterIPAt } from "./service-addresses.js";
import { assumeAllocations } from "./service-allocations.js";
import {
  familyPolicy,
  hasClusterIP,
  hasHealthCheck,
  hasNodePorts,
  isExposed,
  isHeadless,
  isLoadBalancer,
  type Spec,
} from "./service-types.js";

function listClusterIP(spec: Spec): void {
  if (spec.clusterIP !== undefined && !spec.clusterIPs?.length) spec.clusterIPs = [spec.clusterIP];
}

function keepClusterIPs(spec: Spec, old: Spec): void {
  if (hasClusterIP(old) && hasClusterIP(spec)) {
    if (old.clusterIP !== undefined) spec.clusterIP ??= old.clusterIP;
    if (old.clusterIPs && !spec.clusterIPs?.length) spec.clusterIPs = old.clusterIPs;
    spec.ipFamilyPolicy ??= familyPolicy(old);
  }
  // The list follows clusterIP, unless the user changed it too.
  if (spec.clusterIP === old.clusterIP) {
    if (old.clusterIPs && !spec.clusterIPs?.length) spec.clusterIPs = old.clusterIPs;
  } else if (sameValue(spec.clusterIPs, old.clusterIPs)) delete spec.clusterIPs;
  if (hasClusterIP(spec) || !old.clusterIP) listClusterIP(spec);

  if (spec.ipFamilyPolicy !== "SingleStack" || !hasClusterIP(spec)) return;
  for (const list of ["clusterIPs", "ipFamilies"] as const) {
    if (spec[list]?.length === 2 && sameValue(spec[list], old[list])) spec[list] = spec[list].slice(0, 1);
  }
}

const nodePortsOf = ({ ports = [] }: Spec): Set<number> => new Set(ports.flatMap(({ nodePort }) => nodePort ?? []));

function keepNodePorts(spec: Spec, old: Spec): void {
  if (!hasNodePorts(old)) return;
  const asked = nodePortsOf(spec);
  if (hasNodePorts(spec)) {
    const byName = new Map(old.ports?.map(({ name, nodePort }) => [name, nodePort]));
    for (const port of spec.ports ?? []) {
      const had = byName.get(port.name);
      if (had !== undefined && !asked.has(had)) port.nodePort ??= had;
    }
    return;
  }
  const had = nodePortsOf(old);
  if ([...asked].every((nodePort) => had.has(nodePort))) for (const port of spec.ports ?? []) delete port.nodePort;
}

/** Groups of fields that only some types have. A group that the user left as it was goes with the type. */
const byFeature: readonly (readonly [has: (spec: Spec) => boolean, ...fields: (keyof Spec)[]])[] = [
  [hasClusterIP, "clusterIP", "clusterIPs"],
  [hasClusterIP, "ipFamilies"],
  [hasClusterIP, "ipFamilyPolicy"],
  [hasHealthCheck, "healthCheckNodePort"],
  [isLoadBalancer, "allocateLoadBalancerNodePorts"],
  [isLoadBalancer, "loadBalancerClass"],
  [isExposed, "externalTrafficPolicy"],
];

export function prepareService({ spec }: Draft<Service>, _release: number, previous: Draft<Service> | undefined): void {
  if (!spec) return;
  const old = previous?.spec;
  if (!old) {
    listClusterIP(spec);
    return;
  }
  if (previous && isManifest(previous)) assumeAllocations(spec, previous);
  keepClusterIPs(spec, old);
  keepNodePorts(spec, old);
  for (const [has, ...names] of byFeature) {
    if (!has(old) || has(spec) || !names.every((name) => sameValue(spec[name], old[name]))) continue;
    for (const name of names) delete spec[name];
  }
}

const recreate = "keep the old value, or delete the Service and create it anew";

const keepsClusterIPs: UpdateRule<ServiceSpec> = (after, before, at) => {
  if (!hasClusterIP(after) || !hasClusterIP(before)) return;
  if (isHeadless(after) && before.clusterIP === undefined) {
    clusterIPAt(after, 0, at).invalid("a Service with an address cannot become headless: delete it and create it anew");
  }
  before.clusterIPs?.forEach((address, index) => {
    if ((after.clusterIPs?.[index] ?? address) !== address) {
      clusterIPAt(after, index, at).invalid(`is immutable: ${recreate}`);
    }
  });
};

const keepsFamilies: UpdateRule<ServiceSpec> = (after, before, at) => {
  if ([after, before].some((spec) => !hasClusterIP(spec) || isHeadless(spec))) return;
  // Where the address is known, it is the address that fails to fit a new family.
  if (before.clusterIP !== undefined) return;
  const family = before.ipFamilies?.[0];
  if (family !== undefined && (after.ipFamilies?.[0] ?? family) !== family) {
    at.field("ipFamilies").index(0).invalid(`is immutable: ${recreate}`);
  } else if (family !== undefined && (readLegacyIP(after.clusterIP ?? "")?.family ?? family) !== family) {
    clusterIPAt(after, 0, at).invalid(`must be the ${family} address that the Service was given`);
  }
};

const keepsBalancerClass: UpdateRule<ServiceSpec> = (after, before, at) => {
  if (isLoadBalancer(after) && isLoadBalancer(before) && after.loadBalancerClass !== before.loadBalancerClass) {
    at.field("loadBalancerClass").invalid(`is immutable while the type is LoadBalancer: ${recreate}`);
  }
};

const keepsHealthCheckPort: UpdateRule<ServiceSpec> = (after, before, at) => {
  const port = before.healthCheckNodePort;
  if (!hasHealthCheck(after) || !hasHealthCheck(before) || port === undefined) return;
  if ((after.healthCheckNodePort ?? port) !== port)
    at.field("healthCheckNodePort").forbidden(`is immutable: ${recreate}`);
};

export const serviceSpecChanges: UpdateRule<ServiceSpec> = allChanges(
  keepsClusterIPs,
  keepsFamilies,
  keepsBalancerClass,
  keepsHealthCheckPort,
);
