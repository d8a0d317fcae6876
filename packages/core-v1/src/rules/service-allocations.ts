/** Fills in an old manifest of a Service with the addresses and ports that an update names, as it may have had them. */
import { parseIP } from "@kubewright/core-utils";
import type { Draft } from "@kubewright/core-utils/rules";
import { assumeAllocated } from "@kubewright/meta-v1/shared";
import type { Service } from "../generated/types.js";
import { familyPolicy, hasClusterIP, hasHealthCheck, hasNodePorts, isHeadless, type Spec } from "./service-types.js";

type Assume = (...path: (string | number)[]) => void;

function assumeAddresses(spec: Spec, old: Spec, assume: Assume): void {
  const isDualStack = familyPolicy(old) !== "SingleStack";
  const given = [spec.clusterIP ?? spec.clusterIPs?.[0], isDualStack ? spec.clusterIPs?.[1] : undefined];
  for (const [index, address = ""] of given.entries()) {
    const family = parseIP(address)?.family;
    const had = old.clusterIPs ?? [];
    if (!family || had.length !== index || (old.ipFamilies?.[index] ?? family) !== family) continue;
    old.clusterIP ??= address;
    old.clusterIPs = [...had, address];
    if (index === 0 && spec.clusterIP !== undefined) assume("clusterIP");
    else assume("clusterIPs", index);
  }
}

function assumeFamily(spec: Spec, old: Spec, assume: Assume): void {
  const family = spec.ipFamilies?.[0];
  if (family === undefined || old.ipFamilies?.length) return;
  // An address says what its family is.
  if (old.clusterIP === undefined) assume("ipFamilies", 0);
  old.ipFamilies = [family];
}

/** A node port can change, so it matters only where the new type has none: the server lets go of its own. */
function assumeNodePorts(spec: Spec, old: Spec, assume: Assume): void {
  const byName = new Map(old.ports?.map((port) => [port.name, port]));
  for (const [index, { name, nodePort }] of (spec.ports ?? []).entries()) {
    const had = byName.get(name);
    if (nodePort === undefined || !had || had.nodePort !== undefined) continue;
    had.nodePort = nodePort;
    assume("ports", index, "nodePort");
  }
}

export function assumeAllocations(spec: Spec, manifest: Draft<Service>): void {
  const old = manifest.spec ?? {};
  const assume: Assume = (...path) => assumeAllocated(manifest, "spec", ...path);
  if (hasClusterIP(old)) old.ipFamilyPolicy ??= familyPolicy(old);
  if (hasClusterIP(old) && !isHeadless(old)) assumeAddresses(spec, old, assume);
  if (hasClusterIP(old)) assumeFamily(spec, old, assume);
  const allocatesNodePorts = hasNodePorts(old) && old.allocateLoadBalancerNodePorts !== false;
  if (allocatesNodePorts && !hasNodePorts(spec)) assumeNodePorts(spec, old, assume);
  if (hasHealthCheck(old) && old.healthCheckNodePort === undefined && spec.healthCheckNodePort !== undefined) {
    old.healthCheckNodePort = spec.healthCheckNodePort;
    assume("healthCheckNodePort");
  }
}
