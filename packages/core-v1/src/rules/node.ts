import {
  all,
  type ChangeCheck,
  type Check,
  changeForbidden,
  changes,
  each,
  eachValue,
  fields,
  isEmpty,
  type Place,
  placed,
  positive,
  type Rule,
  renamed,
  repeats,
  unique,
  until,
  when,
} from "@kubewright/core-utils/rules";
import { assumeAllocated, isManifest, type KindRules } from "@kubewright/meta-v1/shared";
import { listedFromPodCIDR } from "../defaults/node.js";
import type { Node, NodeSpec, NodeStatus } from "../generated/types.js";
import { ipRange, readLegacyCIDR } from "./ip-addresses.js";
import { nodeAnnotations } from "./node-annotations.js";
import { resourceQuantity } from "./resource-names.js";
import { taints } from "./taints.js";
import { dropUnsetTimes } from "./times.js";

const podRanges: Rule<NodeSpec> = when(
  (spec) => listedFromPodCIDR.has(spec),
  fields({ podCIDR: renamed("podCIDRs[0]", ipRange) }),
  fields({ podCIDRs: each(ipRange) }),
);

const oneRangePerFamily: Check<readonly string[]> = (ranges, at) => {
  if (ranges.length < 2) return;
  const families = new Set(ranges.map((range) => readLegacyCIDR(range)?.ip.family));
  if (families.has(undefined)) at.report("InternalError", "must hold only ranges of addresses");
  if (ranges.length > 2 || families.size < 2 || families.has(undefined)) {
    at.invalid("must hold one IPv4 and one IPv6 range, or a single range");
  }
};

const nodeSpec: Rule<NodeSpec> = all(
  fields({
    taints: placed((at) => at.called("metadata.taints"), taints),
    podCIDRs: all(oneRangePerFamily, until(32, unique)),
  }),
  podRanges,
  when((_, at) => at.partial, fields({ podCIDR: ipRange })),
);

const dotted = (at: Place, name: string): Place => at.field(name);

const nodeStatus: Rule<NodeStatus> = fields({
  capacity: eachValue(resourceQuantity, dotted),
  allocatable: eachValue(resourceQuantity, dotted),
  nodeInfo: fields({ swap: placed((at) => at.called("metadata.nodeSwapStatus"), fields({ capacity: positive })) }),
});

const reportedStatus: Rule<NodeStatus> = all(
  nodeStatus,
  fields({
    addresses: repeats(
      ({ type, address }) => JSON.stringify([type, address]),
      (at) => at.duplicate(),
    ),
  }),
);

const fixed = changeForbidden("cannot change once it is set: delete the Node and register it anew");

const fixedOnceSet: ChangeCheck<unknown> = (after, before, at) => {
  if (!isEmpty(before)) fixed(after, before, at);
};

export const nodeRules: KindRules<Node> = {
  keepsStatus: true,
  // The server drops the fields of dynamic kubelet configuration, which is gone.
  prepare(node, _release, previous) {
    if (previous && isManifest(previous) && isEmpty(previous.spec?.podCIDRs) && !isEmpty(node.spec?.podCIDRs)) {
      assumeAllocated(previous, "spec", node.spec && listedFromPodCIDR.has(node.spec) ? "podCIDR" : "podCIDRs");
    }
    delete node.spec?.configSource;
    delete node.status?.config;
  },
  stored({ spec }) {
    for (const taint of spec?.taints ?? []) dropUnsetTimes(taint, "timeAdded");
  },
  always: fields({ metadata: fields({ annotations: nodeAnnotations }), spec: nodeSpec, status: nodeStatus }),
  update: changes({
    spec: changes({
      podCIDRs: fixedOnceSet,
      providerID: fixedOnceSet,
      externalID: changeForbidden("cannot change: delete the Node and register it anew"),
    }),
  }),
  statusUpdate: ({ status = {} }, _, at) => reportedStatus(status, at.field("status")),
};
