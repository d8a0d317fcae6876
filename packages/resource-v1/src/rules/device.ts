import {
  all,
  type Check,
  type Draft,
  each,
  eachValue,
  fields,
  newObject,
  type Rule,
  ratcheting,
  sameValue,
  valueAt,
  when,
} from "@kubewright/core-utils/rules";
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

interface OldSlice {
  spec?: { devices?: (DeviceDetails & { name?: string; basic?: DeviceDetails })[] };
}

/** From 1.35, a device may keep this part as the old device of its name has it. */
function unlessKept(part: "capacity" | "taints", check: Check<DeviceDetails>): Check<DeviceDetails> {
  return ratcheting((old: OldSlice, top) => {
    if (top.release < 35) return false;
    const byName = new Map(old.spec?.devices?.map((device) => [device.name, device.basic ?? device]));
    return (device, at) => {
      // Some versions have the name outside the details.
      const had = byName.get(valueAt(newObject(at), [...at.path().slice(0, 3), "name"]) as string);
      return had && sameValue(device[part], had[part]);
    };
  }, check);
}

export const deviceDetails: Check<DeviceDetails> = all(
  fewEntries,
  fields({
    attributes: namedEntries(longestName, attributeName, attribute),
    consumesCounters: consumedCounters,
  }),
  unlessKept(
    "capacity",
    all(
      fields({ capacity: namedEntries(longestName, attributeName) }),
      when((device) => device.allowMultipleAllocations, capacities(sharedCapacity), capacities(exclusiveCapacity)),
    ),
  ),
  unlessKept(
    "taints",
    fields({ taints: when((_, at) => at.release >= 35, limited(16, each(taint)), limited(4, each(taint))) }),
  ),
  bindingConditions,
);
