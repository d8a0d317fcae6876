/** Which nodes can reach the devices of a slice, or one device. */

import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  fields,
  ifAbsent,
  ifKnown,
  isGateOn,
  must,
  setFields,
  when,
} from "@kubewright/core-utils/rules";
import { nodeSelector } from "@kubewright/core-v1/shared/nodes";
import type { ResourceSliceSpec } from "../generated/types.js";

const ways = ["nodeName", "nodeSelector", "allNodes"] as const;

type Way = (typeof ways)[number] | "perDeviceNodeSelection";
type Selection = Pick<Draft<ResourceSliceSpec>, Way>;

const onlyTrue: Check<boolean> = must((flag) => flag, "must be true or be left out");

function oneWay(names: readonly Way[]): Check<Selection> {
  return all(
    fields({ nodeName: dnsSubdomain, nodeSelector, allNodes: onlyTrue, perDeviceNodeSelection: onlyTrue }),
    (selection, at) => {
      const chosen = setFields(selection, names, at).filter((name) => selection[name]);
      if (chosen.length > 1) at.invalid(`can have only one of ${chosen.join(", ")}`);
      else if (!names.some((name) => selection[name])) at.required(`needs one of ${names.join(", ")}`);
    },
  );
}

const oneTerm: Check<readonly unknown[]> = ifAbsent(
  (at) => oneTerm([], at),
  must((terms) => terms.length === 1, "must have exactly one term"),
);

export const sliceNodes: Check<Selection> = all(
  // While the gate is off, only a stored slice can have its way.
  when(
    (slice, at) =>
      isGateOn(at, "DRAPartitionableDevices") || ifKnown(at, () => slice.perDeviceNodeSelection !== undefined),
    oneWay([...ways, "perDeviceNodeSelection"]),
    oneWay(ways),
  ),
  fields({ nodeSelector: fields({ nodeSelectorTerms: oneTerm }) }),
);

export const deviceNodes: Check<Selection> = oneWay(ways);

export const noDeviceNodes: Check<Selection> = (device, at) => {
  const set = setFields(device, ways, at);
  if (set.length > 0) at.invalid(`can have ${set.join(", ")} only when the slice has perDeviceNodeSelection`);
};
