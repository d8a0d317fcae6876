import { compareQuantities, qualifiedName } from "@kubewright/core-utils";
import {
  type Check,
  eachValue,
  fields,
  firstOf,
  oneOf,
  passes,
  type Rule,
  unindexed,
} from "@kubewright/core-utils/rules";
import type { PersistentVolumeClaimStatus } from "../generated/types.js";
import { isNativeResource } from "./resource-names.js";

const amount: Check<string | number> = (quantity, at) => {
  if (compareQuantities(quantity, 0) < 0) at.invalid("must not be negative");
};

const resource: Check<string> = firstOf(qualifiedName, (name, at) => {
  if (isNativeResource(name) && name !== "storage") at.notSupported(["storage"]);
});

const resizeState: Check<string> = oneOf(
  "ControllerResizeInProgress",
  "ControllerResizeInfeasible",
  "NodeResizePending",
  "NodeResizeInProgress",
  "NodeResizeInfeasible",
);

export const claimStatus: Rule<PersistentVolumeClaimStatus> = fields({
  capacity: eachValue(amount),
  allocatedResources(amounts, at) {
    for (const [name, quantity] of Object.entries(amounts)) {
      if (passes(at, () => resource(name, unindexed(at, name)))) amount(quantity, at.entry(name));
    }
  },
  allocatedResourceStatuses: eachValue((state, at, name) => {
    resource(name, at);
    resizeState(state, at);
  }, unindexed),
});
