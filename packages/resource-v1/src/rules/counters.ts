import { dnsLabel } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  firstOf,
  maxItems,
  type Rule,
  required,
  requiredAnd,
  since,
  when,
} from "@kubewright/core-utils/rules";
import type { Counter, CounterSet, DeviceCounterConsumption } from "../generated/types.js";
import { keyedBy, limited } from "./lists.js";
import { namedEntries } from "./names.js";

/** From this release on, counters have a slice to themselves and each list has a limit. Earlier ones limit the totals. */
export const countersSince = 35;

const counters: Rule<Record<string, Counter>> = requiredAnd(
  firstOf(
    since(countersSince, (map, at) => maxItems(32)(Object.keys(map), at)),
    namedEntries(63, dnsLabel),
  ),
);

type List<Item> = Check<readonly Draft<Item>[]>;

const counterSets: List<CounterSet> = all(each(fields({ name: requiredAnd(dnsLabel), counters })), keyedBy("name"));

export const sharedCounters: List<CounterSet> = when(
  (_, at) => at.release >= countersSince,
  limited(8, counterSets),
  counterSets,
);

const consumptions = (counterSet: Check<string>): List<DeviceCounterConsumption> =>
  all(each(fields({ counterSet, counters })), keyedBy("counterSet"));

export const consumedCounters: List<DeviceCounterConsumption> = when(
  (_, at) => at.release >= countersSince,
  limited(2, consumptions(requiredAnd(dnsLabel))),
  consumptions(required),
);
