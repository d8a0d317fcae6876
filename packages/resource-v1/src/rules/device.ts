import { all, type Check, type Draft, each, eachValue, fields, type Rule, when } from "@kubewright/core-utils/rules";
import type { Device, DeviceCapacity } from "../generated/types.js";
import { attribute } from "./attributes.js";
import { bindingConditions } from "./binding-conditions.js";
import { consumedCounters } from "./counters.js";
import { limited } from "./lists.js";
import { atEntry, attributeName, namedEntries } from "./names.js";
import { exclusiveCapacity, sharedCapacity } from "./request-policy.js";
import { taint } from "./taints.js";

/** A device less its name. In v1alpha3 a capacity is a bare quantity. */
export interface DeviceDetails extends Omit<Draft<Device>, "name" | "capacity"> {
  capacity?: Record<string, Draft<DeviceCapacity> | string | number>;
}

const longestName = 96;
const mostEntries = 32;

const fewEntries: Check<DeviceDetails> = (device, at) => {
  const count = (name: "attributes" | "capacity"): number =>
    at.separately(() => Object.keys(device[name] ?? {}).length);
  if (count("attributes") + count("capacity") > mostEntries) {
    at.invalid(`must have at most ${mostEntries} attributes and capacities together`);
  }
};

function capacities(rule: Rule<DeviceCapacity>): Check<DeviceDetails> {
  return fields({
    capacity: eachValue((capacity, at) => typeof capacity === "object" && rule(capacity, at), atEntry(longestName)),
  });
}

export const deviceDetails: Check<DeviceDetails> = all(
  fewEntries,
  fields({
    attributes: namedEntries(longestName, attributeName, attribute),
    capacity: namedEntries(longestName, attributeName),
    taints: limited(16, each(taint)),
    consumesCounters: consumedCounters,
  }),
  when((device) => device.allowMultipleAllocations, capacities(sharedCapacity), capacities(exclusiveCapacity)),
  bindingConditions,
);
