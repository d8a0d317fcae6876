import {
  all,
  among,
  type Check,
  type Draft,
  fields,
  ifSet,
  maxItems,
  type Rule,
  ratcheting,
  requiredAnd,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { conditions } from "@kubewright/meta-v1/shared/conditions";
import { driverName, effect, poolName, shortName, taintLabel } from "@kubewright/resource-v1/shared";
import type { DeviceTaintRule, DeviceTaintSelector } from "../generated/types.js";

type TaintRule = Omit<DeviceTaintRule, "apiVersion">;

const deviceSelector: Rule<DeviceTaintSelector> = fields({
  driver: ifSet(driverName),
  pool: ifSet(poolName),
  device: ifSet(shortName),
});

/** An update may keep an effect that a later release stored. */
const newEffect: Check<string> = ratcheting(
  (old: Draft<TaintRule>, at) => at.release >= 35 && among([old.spec?.taint?.effect]),
  effect,
);

export const taintRule: Rule<TaintRule> = fields({
  spec: fields({ deviceSelector, taint: all(taintLabel, fields({ effect: requiredAnd(newEffect) })) }),
});

const status: Rule<TaintRule> = fields({ status: fields({ conditions: all(maxItems(8), conditions) }) });

export const deviceTaintRuleRules: KindRules<TaintRule> = {
  setsGeneration: true,
  laxNameOnUpdate: true,
  always: taintRule,
  statusUpdate: (after, _, at) => status(after, at),
};
