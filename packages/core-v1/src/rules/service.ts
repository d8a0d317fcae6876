import {
  all,
  between,
  type Check,
  type Draft,
  dnsLabel,
  dnsSubdomain,
  each,
  fields,
  firstOf,
  forbidden,
  must,
  oneOf,
  portNumber,
  qualifiedName,
  type Rule,
  renamed,
  requiredAnd,
  until,
  when,
} from "@kubewright/core-utils";
import { standardOrPrefixed } from "@kubewright/meta-v1/internal/rules/finalizers";
import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import { labels } from "@kubewright/meta-v1/internal/rules/labels";
import type { Service, ServiceSpec } from "../generated/types.js";
import { legacyCIDR, reachableIP } from "./addresses.js";
import { clusterAddresses, clusterIPAt } from "./service-addresses.js";
import { prepareService, serviceSpecChanges } from "./service-changes.js";
import { allocatableNodePorts, servicePorts } from "./service-ports.js";
import { serviceStatus } from "./service-status.js";
import { hasHealthCheck, hasNodePorts, isExposed, isHeadless, isLoadBalancer } from "./service-types.js";

const trafficPolicy = oneOf("Cluster", "Local");
const preferSame = { since: 34, gate: "PreferSameTrafficDistribution" };
const onlyForBalancers = forbidden("needs the type LoadBalancer");
const notForAliases = forbidden("must be left out when the type is ExternalName");
const paddedRange: Check<string> = (range, at) => legacyCIDR(range.trim(), at);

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

const serviceSpec: Rule<ServiceSpec> = all(
  fields({
    type: oneOf("ClusterIP", "ExternalName", "LoadBalancer", "NodePort"),
    selector: labels,
    sessionAffinity: oneOf("ClientIP", "None"),
    externalIPs: each(reachableIP),
    internalTrafficPolicy: trafficPolicy,
    loadBalancerSourceRanges: renamed("LoadBalancerSourceRanges", each(paddedRange)),
    trafficDistribution: oneOf(
      "PreferClose",
      { value: "PreferSameNode", ...preferSame },
      { value: "PreferSameZone", ...preferSame },
    ),
  }),
  servicePorts,
  when(({ type }) => type === "ExternalName", alias),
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

const sourceRangesKey = "service.beta.kubernetes.io/load-balancer-source-ranges";

/** The annotation counts only while the field is not set. */
const annotatedSourceRanges: Rule<Service> = ({ metadata, spec = {} }, at) => {
  const ranges = metadata?.annotations?.[sourceRangesKey];
  if (ranges === undefined || spec.loadBalancerSourceRanges?.length) return;
  const place = at.field("metadata", "annotations").entry(sourceRangesKey);
  if (!isLoadBalancer(spec)) onlyForBalancers(ranges, place);
  if (ranges.trim() !== "") for (const range of ranges.split(",")) paddedRange(range, place);
};

const topologyAnnotationsAgree: Rule<Service> = ({ metadata }, at) => {
  const [modeKey, hintsKey] = ["service.kubernetes.io/topology-mode", "service.kubernetes.io/topology-aware-hints"];
  const mode = metadata?.annotations?.[modeKey];
  if (mode === undefined || (metadata?.annotations?.[hintsKey] ?? mode) === mode) return;
  at.field("metadata", "annotations").entry(modeKey).invalid(`must equal ${hintsKey}; remove that older annotation`);
};

/** From 1.36 a Service's name may begin with a digit. */
const letterFirst: Rule<Service> = ({ metadata = {} }, at) => {
  const place = at.field("metadata");
  const message = "must begin with a letter; a digit is allowed from Kubernetes 1.36";
  at.separately(() => /^\d/.test(metadata.name ?? "") && place.field("name").invalid(message));
  if (!/^\d/.test(metadata.generateName ?? "")) return;
  place.field("generateName").invalid(message);
  if (metadata.name === undefined) place.field("generateName").renamed("name").invalid(message);
};

const finalizersUntil33: Rule<Service> = until(
  33,
  fields({ metadata: fields({ finalizers: each(standardOrPrefixed) }) }),
);
const allocation: Rule<Service> = fields({ spec: firstOf(clusterAddresses, allocatableNodePorts) });

const afterAllocation: Rule<Service> = all(
  fields({ spec: serviceSpec }),
  annotatedSourceRanges,
  topologyAnnotationsAgree,
);

function changesSince(before: Draft<Service>): Rule<Service> {
  return (after, at) => serviceSpecChanges(after.spec ?? {}, before.spec ?? {}, at.field("spec"));
}

// The server allocates before it validates, and stops at a fault there.
function staged(...rules: Rule<Service>[]): Rule<Service> {
  return firstOf(allocation, all(afterAllocation, ...rules));
}

export const serviceRules: KindRules<Service> = {
  name: dnsLabel,
  laxMetadataOnUpdate: true,
  prepare: prepareService,
  create: staged(until(35, letterFirst)),
  update: (after, before, at) => staged(finalizersUntil33, changesSince(before))(after, at),
  statusUpdate: (after, _, at) => serviceStatus(after, at),
};
