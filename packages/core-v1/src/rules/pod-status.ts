import { dnsSubdomain, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  between,
  type Draft,
  each,
  fields,
  nonNegative,
  orEmpty,
  type Rule,
  renamed,
  type UpdateRule,
  uniqueBy,
} from "@kubewright/core-utils/rules";
import type { Container, ContainerStatus, Pod, PodStatus } from "../generated/types.js";
import { ipAddress } from "./ip-addresses.js";

const addresses: UpdateRule<Pod> = ({ status = {} }, before, top) => {
  const at = top.field("status");
  for (const list of ["podIPs", "hostIPs"] as const) {
    const had = before.status?.[list]?.map(({ ip }) => ip);
    const ips = (status[list] ?? []).map(({ ip = "" }) => ip);
    for (const [index, ip] of ips.entries()) if (!had?.includes(ip)) ipAddress(ip, at.field(list).index(index));
    if (new Set(ips.map((ip) => ip.includes(":"))).size < ips.length)
      at.field(list).invalid("must have at most one address of each family");
  }
  if (status.hostIPs?.length && status.hostIPs[0]?.ip !== status.hostIP) {
    at.field("hostIPs").index(0).field("ip").invalid("must be the same as status.hostIP");
  }
};

const id = between(0, 2_147_483_647);
const containerUsers: Rule<ContainerStatus[]> = each(
  fields({ user: fields({ linux: fields({ uid: id, gid: id, supplementalGroups: each(id) }) }) }),
);

const reported: Rule<PodStatus> = fields({
  observedGeneration: nonNegative,
  nominatedNodeName: dnsSubdomain,
  conditions: each(fields({ type: renamed("Type", orEmpty(qualifiedName)), observedGeneration: nonNegative })),
  resourceClaimStatuses: all(uniqueBy("name"), each(fields({ resourceClaimName: renamed("name", dnsSubdomain) }))),
  containerStatuses: containerUsers,
  initContainerStatuses: containerUsers,
  ephemeralContainerStatuses: containerUsers,
});

const namesOwnClaims: UpdateRule<Pod> = ({ spec, status }, _, top) => {
  for (const [index, { name }] of (status?.resourceClaimStatuses ?? []).entries()) {
    if (spec?.resourceClaims?.some((claim) => claim.name === name)) continue;
    top
      .field("status", "resourceClaimStatuses")
      .index(index)
      .field("name")
      .invalid("must be among spec.resourceClaims");
  }
};

/** A container with a policy or rules of its own may be restarted by those. */
function mayRestart(podPolicy: string | undefined, container: Draft<Container> | undefined, exitCode = 0): boolean {
  const policy = container?.restartPolicy ?? podPolicy;
  return policy === "Always" || (policy === "OnFailure" && exitCode !== 0) || !!container?.restartPolicyRules?.length;
}

const staysTerminated: UpdateRule<Pod> = ({ status = {} }, { spec = {}, status: old = {} }, top) => {
  const lists = [
    ["containerStatuses", spec.containers, spec.restartPolicy],
    ["initContainerStatuses", spec.initContainers, spec.restartPolicy],
    ["ephemeralContainerStatuses", [], "Never"],
  ] as const;
  // One container's rule may restart all the others.
  const own = [...(spec.containers ?? []), ...(spec.initContainers ?? [])];
  if (own.some((one) => one.restartPolicyRules?.some(({ action }) => action !== "Restart"))) return;
  for (const [list, containers, policy] of lists) {
    if (policy === "Always") continue;
    for (const [oldIndex, { name, state }] of (old[list] ?? []).entries()) {
      const container = containers?.find((one) => one.name === name);
      if (!state?.terminated || mayRestart(policy, container, state.terminated.exitCode)) continue;
      const index = status[list]?.findIndex((now) => now.name === name && !now.state?.terminated) ?? -1;
      if (index < 0) continue;
      const at = top.field("status", list).index(index).field("state").called(`status.${list}[${oldIndex}].state`);
      at.forbidden("must stay terminated, as the container is not restarted");
    }
  }
};

export const podStatus: UpdateRule<Pod> = allChanges(
  addresses,
  namesOwnClaims,
  staysTerminated,
  ({ status = {} }, before, top) => {
    reported(status, top.field("status"));
    const qosClass = before.status?.qosClass;
    if (qosClass && (status.qosClass ?? qosClass) !== qosClass) top.field("status", "qosClass").invalid("is immutable");
  },
);
