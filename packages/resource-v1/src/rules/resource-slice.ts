import {
  all,
  type Check,
  changes,
  type Draft,
  each,
  fields,
  immutable,
  isEmpty,
  isGateOn,
  must,
  nonNegative,
  orZero,
  positive,
  until,
  when,
} from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "@kubewright/meta-v1";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ResourceSliceSpec } from "../generated/types.js";
import { countersSince, sharedCounters } from "./counters.js";
import { type DeviceDetails, deviceDetails } from "./device.js";
import { keyedBy, limited } from "./lists.js";
import { driverName, poolName, shortName } from "./names.js";
import { deviceNodes, noDeviceNodes, sliceNodes } from "./node-selection.js";
import { countersWithinSlice } from "./slice-counters.js";

/** Versions differ in whether a device has its details under `basic`. */
export interface AnyDevice extends DeviceDetails {
  name?: string;
  basic?: DeviceDetails;
}

interface AnySpec extends Omit<Draft<ResourceSliceSpec>, "devices"> {
  devices?: AnyDevice[];
}

export interface AnySlice {
  metadata?: Draft<ObjectMeta>;
  spec?: AnySpec;
}

const common: Check<AnySpec> = all(
  fields({
    driver: driverName,
    pool: fields({ name: poolName, generation: nonNegative, resourceSliceCount: orZero(positive) }),
    sharedCounters,
  }),
  sliceNodes,
  must(
    (spec, at) => at.release < countersSince || isEmpty(spec.sharedCounters) || isEmpty(spec.devices),
    "can have devices or sharedCounters, but not both: put the counters in another slice of the pool",
  ),
);

function lowersLimit(device: AnyDevice): boolean {
  const { taints, consumesCounters } = device.basic ?? device;
  return !isEmpty(taints) || !isEmpty(consumesCounters);
}

/** `onDetails` leads a rule from a device to its details. */
export function sliceRules(onDetails: (rule: Check<DeviceDetails>) => Check<AnyDevice>): KindRules<AnySlice> {
  const items: Check<readonly AnyDevice[]> = all(
    each(all(fields({ name: shortName }), onDetails(deviceDetails))),
    keyedBy("name"),
  );
  const spec: Check<AnySpec> = all(
    common,
    until(countersSince - 1, countersWithinSlice(onDetails)),
    fields({
      devices: when(
        (devices, at) => at.release >= countersSince && at.separately(() => devices.some(lowersLimit)),
        limited(64, items),
        limited(128, items),
      ),
    }),
    when(
      (_, at) => isGateOn(at, "DRAPartitionableDevices"),
      when(
        (value) => value.perDeviceNodeSelection,
        fields({ devices: each(onDetails(deviceNodes)) }),
        fields({ devices: each(onDetails(noDeviceNodes)) }),
      ),
    ),
  );
  return {
    setsGeneration: true,
    laxNameOnUpdate: true,
    always: fields({ spec }),
    update: changes({ spec: changes({ driver: immutable, nodeName: immutable, pool: changes({ name: immutable }) }) }),
  };
}

export const resourceSliceRules: KindRules<AnySlice> = sliceRules((rule) => rule);
