/** Up to Kubernetes 1.34, devices consume the counters of their own slice. */
import { all, type Check, type Draft, each, fields, ifKnown, must, when } from "@kubewright/core-utils/rules";
import type { CounterSet, DeviceCounterConsumption } from "../generated/types.js";
import type { DeviceDetails } from "./device.js";
import type { AnyDevice } from "./resource-slice.js";

interface Spec {
  devices?: AnyDevice[];
  sharedCounters?: Draft<CounterSet>[];
}

const total = (holders: readonly { counters?: object }[] = []): number =>
  holders.reduce((sum, { counters = {} }) => sum + Object.keys(counters).length, 0);

const consumptionsOf = (device: AnyDevice): DeviceDetails["consumesCounters"] =>
  (device.basic ?? device).consumesCounters;

const totals: Check<Spec> = fields({
  sharedCounters: must((sets) => total(sets) <= 32, "must have at most 32 counters in all"),
  devices: must(
    (devices) => total(devices.flatMap((device) => consumptionsOf(device) ?? [])) <= 1024,
    "must consume at most 1024 counters in all",
  ),
});

const fewCounters: Check<DeviceDetails> = must(
  (device) => total(device.consumesCounters) <= 32,
  "must consume at most 32 counters",
);

function counterNamesBySet({ sharedCounters = [] }: Spec): Map<string, string[]> {
  return new Map(sharedCounters.map(({ name = "", counters = {} }) => [name, Object.keys(counters)]));
}

function fromSets(sets: ReadonlyMap<string, readonly string[]>): Check<Draft<DeviceCounterConsumption>> {
  return ({ counterSet = "", counters = {} }, at) => {
    const names = sets.get(counterSet);
    if (!names) return at.field("counterSet").invalid("must name one of the slice's sharedCounters");
    for (const name of Object.keys(counters)) {
      if (!names.includes(name)) at.field("counters").inside(name).invalid("must be a counter of that counterSet");
    }
  };
}

/** `onDetails` leads a rule from a device to its details. */
export function countersWithinSlice(onDetails: (rule: Check<DeviceDetails>) => Check<AnyDevice>): Check<Spec> {
  return all(totals, (spec, at) => {
    // A patch may leave out the sets that the stored slice has.
    const sets = at.partial ? undefined : ifKnown(at, () => counterNamesBySet(spec));
    if (!sets) return;
    const consumes: Check<DeviceDetails> = all(fewCounters, fields({ consumesCounters: each(fromSets(sets)) }));
    const devices: Check<Spec> = fields({ devices: each(when(consumptionsOf, onDetails(consumes))) });
    devices(spec, at);
  });
}
