import { copyOf, type Defaults, type Draft } from "@kubewright/core-utils/rules";
import type { Node, NodeSpec } from "../generated/types.js";
import { defaultResourceList } from "./resource-list.js";

/** The specs whose list of ranges was made from podCIDR. */
export const listedFromPodCIDR: WeakSet<Draft<NodeSpec>> = new WeakSet();

/** The server keeps one list. Where the two fields disagree, podCIDR wins. */
function mergePodRanges(spec: Draft<NodeSpec>): void {
  const first = spec.podCIDRs?.[0];
  if (spec.podCIDR !== undefined && spec.podCIDR !== first) {
    spec.podCIDRs = [spec.podCIDR];
    listedFromPodCIDR.add(spec);
  } else if (first) spec.podCIDR = first;
}

export const defaultNode: Defaults<Node> = (node) => {
  if (node.spec) mergePodRanges(node.spec);
  const { status } = node;
  if (status?.capacity) status.allocatable ??= copyOf(status.capacity);
  defaultResourceList(status?.capacity);
  defaultResourceList(status?.allocatable);
};
