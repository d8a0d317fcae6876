import { dnsLabel } from "@kubewright/core-utils";
import { all, each, fields, firstOf, maxItems, type Rule, requiredAnd } from "@kubewright/core-utils/rules";
import type { Counter, CounterSet, DeviceCounterConsumption } from "../generated/types.js";
import { keyedBy, limited } from "./lists.js";
import { namedEntries } from "./names.js";

/** Earlier releases, where a stored slice can have them behind a feature gate, lay counters out in another way. */
export const countersSince = 35;

const counters: Rule<Record<string, Counter>> = requiredAnd(
  firstOf((map, at) => maxItems(32)(Object.keys(map), at), namedEntries(63, dnsLabel)),
);

export const sharedCounters: Rule<CounterSet[]> = limited(
  8,
  all(each(fields({ name: requiredAnd(dnsLabel), counters })), keyedBy("name")),
);

export const consumedCounters: Rule<DeviceCounterConsumption[]> = limited(
  2,
  all(each(fields({ counterSet: requiredAnd(dnsLabel), counters })), keyedBy("counterSet")),
);
