import { dnsLabel, dnsSubdomain, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  between,
  type Check,
  type Draft,
  each,
  fields,
  firstOf,
  forbidden,
  must,
  oneOf,
  portNumber,
  type Rule,
  renamed,
  requiredAnd,
  warn,
  when,
  withCode,
} from "@kubewright/core-utils/rules";
import { type KindRules, labels } from "@kubewright/meta-v1/shared";
import { addOtherFamily } from "../defaults/service.js";
import type { Service, ServiceSpec } from "../generated/types.js";
import { ipAddress, ipRange, newAddress, reachable } from "./ip-addresses.js";
import { clusterAddresses, clusterIPAt } from "./service-addresses.js";
import { prepareService, serviceSpecChanges } from "./service-changes.js";
import {
  annotatedSourceRanges,
  onlyForBalancers,
  prefixUntil33,
  strictName,
  topologyAnnotationsAgree,
} from "./service-metadata.js";
import { allocatableNodePorts, servicePorts } from "./service-ports.js";
import { serviceStatus } from "./service-status.js";
import { hasHealthCheck, hasNodePorts, isExposed, isHeadless, isLoadBalancer } from "./service-types.js";

const trafficPolicy = oneOf("Cluster", "Local");
const preferSame = { gate: "PreferSameTrafficDistribution" };
const notForAliases = forbidden("must be left out when the type is ExternalName");

const alias: Rule<ServiceSpec> = all(
  fields({
    ipFamilies: notForAliases,
    ipFamilyPolicy: notForAliases,
    externalName: requiredAnd((name, at) =>
      name === "." ? at.required("must be a DNS name") : dnsSubdomain(name.replace(/\.$/, ""), at),
    ),
  }),
  (spec, at) => {
    const given = at.separately(() => spec.clusterIP) === undefined ? "clusterIPs" : "clusterIP";
    const value = spec[given];
    if (value !== undefined) notForAliases(value, at.field(given).renamed("clusterIPs"));
  },
);

const misplaced = (message: string): Check<unknown> => must(() => false, message);

const sourceRange: Check<string> = newAddress(
  (old: Draft<Service>) => old.spec?.loadBalancerSourceRanges?.map((range) => range.trim()),
  ipRange,
);

const serviceSpec: Rule<ServiceSpec> = all(
  fields({
    type: oneOf("ClusterIP", "ExternalName", "LoadBalancer", "NodePort"),
    selector: labels,
    sessionAffinity: oneOf("ClientIP", "None"),
    externalIPs: each(reachable(newAddress((old: Draft<Service>) => old.spec?.externalIPs, ipAddress))),
    internalTrafficPolicy: trafficPolicy,
    loadBalancerSourceRanges: renamed(
      "LoadBalancerSourceRanges",
      each((range, at) => sourceRange(range.trim(), at)),
    ),
    trafficDistribution: oneOf(
      "PreferClose",
      { value: "PreferSameNode", ...preferSame },
      { value: "PreferSameZone", ...preferSame },
    ),
  }),
  servicePorts,
  when(
    ({ type }) => type === "ExternalName",
    alias,
    fields({
      externalName: (_, at) =>
        warn(at, "service/ignored-external-name", "has no effect unless the type is ExternalName"),
    }),
  ),
  when(
    isHeadless,
    fields({
      externalIPs: (addresses, at) =>
        addresses.length > 0 && warn(at, "service/ignored-external-ips", "has no effect on a headless Service"),
    }),
  ),
  when(
    (spec) => hasNodePorts(spec) && isHeadless(spec),
    (spec, at) => clusterIPAt(spec, 0, at).invalid("can be None only when the type is ClusterIP"),
  ),
  when(
    ({ sessionAffinity }) => sessionAffinity === "ClientIP",
    fields({ sessionAffinityConfig: fields({ clientIP: fields({ timeoutSeconds: between(1, 86400) }) }) }),
  ),
  when(
    isLoadBalancer,
    fields({ loadBalancerClass: qualifiedName }),
    fields({
      allocateLoadBalancerNodePorts: onlyForBalancers,
      loadBalancerClass: onlyForBalancers,
      loadBalancerSourceRanges: renamed("LoadBalancerSourceRanges", onlyForBalancers),
    }),
  ),
  when(
    isExposed,
    fields({ externalTrafficPolicy: trafficPolicy }),
    fields({ externalTrafficPolicy: misplaced("needs the type NodePort or LoadBalancer, or externalIPs") }),
  ),
  when(
    hasHealthCheck,
    fields({ healthCheckNodePort: portNumber }),
    fields({ healthCheckNodePort: misplaced("needs the type LoadBalancer and the externalTrafficPolicy Local") }),
  ),
);

const allocation: Rule<Service> = fields({ spec: firstOf(clusterAddresses, allocatableNodePorts) });

const afterAllocation: Rule<Service> = all(
  fields({ spec: serviceSpec }),
  annotatedSourceRanges,
  topologyAnnotationsAgree,
);

function changesSince(before: Draft<Service>): Rule<Service> {
  return (after, at) =>
    withCode(at, "update/rule", () => serviceSpecChanges(after.spec ?? {}, before.spec ?? {}, at.field("spec")));
}

// The server allocates before it validates, and stops at a fault there.
function staged(...rules: Rule<Service>[]): Rule<Service> {
  return firstOf(allocation, all(afterAllocation, ...rules));
}

export const serviceRules: KindRules<Service> = {
  name: dnsLabel,
  laxNameOnUpdate: true,
  prepare: prepareService,
  stored: addOtherFamily,
  create: staged(strictName),
  update: (after, before, at) =>
    withCode(at, "object/rule", () => staged(prefixUntil33, changesSince(before))(after, at)),
  statusUpdate: (after, _, at) => serviceStatus(after, at),
};
