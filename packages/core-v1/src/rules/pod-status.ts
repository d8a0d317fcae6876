import { dnsSubdomain, qualifiedName } from "@kubewright/core-utils";
import { each, fields, type UpdateRule } from "@kubewright/core-utils/rules";
import type { Pod } from "../generated/types.js";
import { ipAddress } from "./ip-addresses.js";

const conditionTypes = each<{ type?: string | undefined }>(fields({ type: qualifiedName }));

/** The addresses, names and class in a Pod's status. What a kubelet reports of its containers is not checked. */
export const podStatus: UpdateRule<Pod> = ({ status = {} }, before, top) => {
  const at = top.field("status");
  for (const list of ["podIPs", "hostIPs"] as const) {
    const had = before.status?.[list]?.map(({ ip }) => ip);
    for (const [index, { ip = "" }] of (status[list] ?? []).entries()) {
      if (!had?.includes(ip)) ipAddress(ip, at.field(list).index(index));
    }
  }
  if (status.hostIPs?.length && status.hostIPs[0]?.ip !== status.hostIP) {
    at.field("hostIPs").index(0).field("ip").invalid("must be the same as status.hostIP");
  }
  if (status.conditions) conditionTypes(status.conditions, at.field("conditions"));
  if (status.nominatedNodeName) dnsSubdomain(status.nominatedNodeName, at.field("nominatedNodeName"));
  const qosClass = before.status?.qosClass;
  if (qosClass && (status.qosClass ?? qosClass) !== qosClass) at.field("qosClass").invalid("is immutable");
};
